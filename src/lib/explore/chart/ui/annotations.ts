// What chart.js does not draw by itself: ranges, guides, labels and the cut in an axis.

import type { Chart, Plugin } from 'chart.js';
import type { Palette } from './palette.ts';
import type { Guide, Plot, Series, Side } from './plot.ts';

export interface StyledPlot {
  readonly plot: Plot;
  readonly palette: Palette;
  readonly fontSize: number;
}

type Pixel = readonly [x: number, y: number];

const pixelOf = ({ scales }: Chart, x: number, y: number): Pixel => [
  scales.x.getPixelForValue(x),
  scales.y.getPixelForValue(y),
];

function trace(pen: CanvasRenderingContext2D, ...corners: Pixel[]): CanvasRenderingContext2D {
  pen.beginPath();
  for (const corner of corners) pen.lineTo(...corner);
  return pen;
}

function drawRanges(chart: Chart, { points, style }: Series, colour: string): void {
  const pen = chart.ctx;
  const ranges = points.flatMap(({ x, range, isAfterGap }) =>
    range
      ? [
          {
            low: pixelOf(chart, x, range.low),
            high: pixelOf(chart, x, range.high),
            open: range.open,
            isAfterGap,
          },
        ]
      : [],
  );
  pen.strokeStyle = pen.fillStyle = colour;
  if (style === 'band') {
    pen.globalAlpha = 0.13;
    ranges.forEach(({ low, high, isAfterGap }, i) => {
      if (i > 0 && !isAfterGap) trace(pen, ranges[i - 1].low, low, high, ranges[i - 1].high).fill();
    });
  }
  if (style === 'floor' && points.length > 0) {
    // Shaded below, since a search that never backtracks hides the line itself.
    const line = points.map(({ x, y }) => pixelOf(chart, x, y));
    const { bottom } = chart.chartArea;
    pen.globalAlpha = 0.07;
    trace(pen, [line[0][0], bottom], ...line, [line[line.length - 1][0], bottom]).fill();
  }
  for (const { low, high, open } of ranges) {
    const [x, y] = high;
    pen.globalAlpha = style === 'band' ? 0.3 : 0.65;
    trace(pen, low, high).stroke();
    pen.globalAlpha = 1;
    if (open) trace(pen, [x - 4, y + 2], [x + 4, y + 2], [x, y - 5]).fill();
  }
}

/** Writes text with an outline in the background colour, and keeps it inside the chart. */
function write({ ctx: pen, chartArea }: Chart, text: string, [x, y]: Pixel, palette: Palette): void {
  const left = Math.max(chartArea.left + 4, Math.min(x, chartArea.right - pen.measureText(text).width - 2));
  Object.assign(pen, { lineWidth: 4, lineJoin: 'round', strokeStyle: palette.paper, fillStyle: palette.ink });
  pen.strokeText(text, left, y);
  pen.fillText(text, left, y);
}

function endsOf(chart: Chart, { x, y }: Plot, { axis, at }: Guide): [Pixel, Pixel] {
  return axis === 'x'
    ? [pixelOf(chart, at, y.max), pixelOf(chart, at, y.min)]
    : [pixelOf(chart, x.min, at), pixelOf(chart, x.max, at)];
}

function drawCut(pen: CanvasRenderingContext2D, [x, y]: Pixel, palette: Palette): void {
  Object.assign(pen, { lineWidth: 1.5, strokeStyle: palette.ink, fillStyle: palette.paper });
  pen.fillRect(x - 3, y - 3, 6, 6);
  for (const shift of [-2, 2])
    trace(pen, [x - 5 + shift, y + 5 + shift], [x + 5 + shift, y - 5 + shift]).stroke();
}

export const annotations = (currentPlot: () => StyledPlot, fontFamily: string): Plugin => ({
  id: 'annotations',
  beforeDatasetsDraw(chart) {
    const { plot, palette } = currentPlot();
    const pen = chart.ctx;
    pen.save();
    pen.lineWidth = 1.5;
    for (const series of plot.series) drawRanges(chart, series, palette[series.colour]);
    pen.restore();
  },
  afterDatasetsDraw(chart) {
    const { plot, palette, fontSize } = currentPlot();
    const pen = chart.ctx;
    pen.save();
    Object.assign(pen, { font: `${fontSize}px ${fontFamily}`, textAlign: 'left', textBaseline: 'middle' });
    Object.assign(pen, { lineWidth: 1.5, strokeStyle: palette.muted }).setLineDash([6, 4]);
    for (const guide of plot.guides ?? []) trace(pen, ...endsOf(chart, plot, guide)).stroke();
    pen.setLineDash([]);
    plot.guides?.forEach((guide, i) => {
      if (guide.inLegend) return;
      const [x, y] = endsOf(chart, plot, guide)[guide.labelAtEnd ? 1 : 0];
      // Upright guides may be neighbours, so each has a line of its own.
      const drop = guide.axis === 'x' ? (0.8 + 1.4 * i) * fontSize : -0.7 * fontSize;
      write(chart, guide.label, [x + 6, y + drop], palette);
    });
    for (const point of plot.series.flatMap(({ points }) => points)) {
      const [x, y] = pixelOf(chart, point.x, point.y);
      const { label, labelSide } = point;
      if (!label) continue;
      const { width } = pen.measureText(label);
      const places: Record<Side, Pixel> = {
        left: [x - width - 0.9 * fontSize, y + 0.4 * fontSize],
        right: [x + 0.6 * fontSize, y + 0.3 * fontSize],
        above: [x - width - 0.3 * fontSize, y - 0.9 * fontSize],
        below: [x - width - 0.3 * fontSize, y + 0.9 * fontSize],
      };
      write(chart, label, places[labelSide ?? 'above'], palette);
    }
    if (plot.y.cut !== undefined) drawCut(pen, pixelOf(chart, plot.x.min, plot.y.cut), palette);
    if (plot.x.cut !== undefined) drawCut(pen, pixelOf(chart, plot.x.cut, plot.y.min), palette);
    pen.restore();
  },
});
