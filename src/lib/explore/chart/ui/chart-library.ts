// A plot in chart.js's terms. This module alone imports the library, so it loads only when wanted.

import {
  BarController,
  BarElement,
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
  type ChartDataset,
  type ChartOptions,
  type LegendItem,
  type PointStyle,
  type Scale,
} from 'chart.js';
import { annotations, type StyledPlot } from './annotations.ts';
import type { Axis, Mark, PlotPoint, Series } from './plot.ts';

Chart.register(
  BarController,
  BarElement,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);

type Kind = 'line' | 'bar';

const MARK_SHAPES: Record<Mark, PointStyle> = {
  limit: 'triangle',
  exhausted: 'circle',
  stuck: 'cross',
  estimate: 'rectRot',
};
const FLOOR_DASH = [2, 4];
const CROWD = 40;

const isHollowMark = (mark?: Mark): boolean => mark === 'exhausted' || mark === 'estimate';
const isHollow = (series: Series, mark?: Mark): boolean => series.style === 'rings' || isHollowMark(mark);

function radiusOf({ style, shape, points }: Series, { mark }: PlotPoint, fontSize: number): number {
  if (style === 'floor') return 0;
  // Exhausted searches land on one point, so the other shapes are drawn larger than the circle.
  if (mark === 'exhausted') return fontSize * (shape === 'circle' ? 0.32 : 0.6);
  const isSlight = mark !== undefined || shape === 'rectRot';
  const size = style === 'rings' ? 0.6 : points.length > CROWD ? 0.26 : 0.32;
  return fontSize * size * (isSlight ? 1.3 : 1);
}

function datasetOf(series: Series, order: number, { palette, fontSize }: StyledPlot): ChartDataset<Kind> {
  const { points, style } = series;
  const colour = palette[series.colour];
  const shared = {
    label: series.name,
    data: points.map(({ x, y }) => ({ x, y })),
    borderColor: colour,
    order,
  };
  if (style === 'bars') return { ...shared, type: 'bar', backgroundColor: colour, barPercentage: 0.9 };
  const radii = points.map((point) => radiusOf(series, point, fontSize));
  return {
    ...shared,
    type: 'line',
    clip: false,
    showLine: style !== 'dots' && style !== 'rings',
    borderWidth: fontSize / 6,
    borderDash: style === 'floor' ? FLOOR_DASH : [],
    pointStyle: points.map(({ mark }) => (mark && mark !== 'exhausted' ? MARK_SHAPES[mark] : series.shape)),
    pointBackgroundColor: points.map(({ mark }) =>
      style === 'rings' ? 'transparent' : isHollow(series, mark) ? palette.paper : colour,
    ),
    pointBorderWidth: style === 'dots' ? 1.5 : 2,
    pointRadius: radii,
    pointHoverRadius: radii.map((radius) => radius * 1.4),
    pointHitRadius: style === 'floor' ? 0 : 10,
    segment: {
      borderColor: ({ p1DataIndex }) => (points[p1DataIndex]?.isAfterGap ? 'transparent' : undefined),
      borderDash: ({ p0DataIndex, p1DataIndex }) =>
        points[p0DataIndex]?.mark || points[p1DataIndex]?.mark ? [5, 5] : undefined,
    },
  };
}

function legendOf({ plot, palette }: StyledPlot): LegendItem[] {
  const item = (text: string, pointStyle: PointStyle, colour: string, hollow: boolean): LegendItem => ({
    text,
    pointStyle,
    strokeStyle: colour,
    fillStyle: hollow ? palette.paper : colour,
    lineWidth: 2,
    fontColor: palette.ink,
  });
  const marks = new Set(plot.series.flatMap(({ points }) => points.flatMap(({ mark }) => mark ?? [])));
  return [
    ...plot.series.map((series) =>
      series.style === 'floor'
        ? { ...item(series.name, 'line', palette[series.colour], false), lineDash: [2, 2] }
        : item(series.name, series.shape ?? 'circle', palette[series.colour], isHollow(series)),
    ),
    ...(plot.guides ?? [])
      .filter(({ inLegend }) => inLegend)
      .map(({ label }) => ({ ...item(label, 'line', palette.muted, false), lineDash: [4, 2] })),
    ...[...marks].map((mark) =>
      item(plot.marks?.[mark] ?? '', MARK_SHAPES[mark], palette.muted, isHollowMark(mark)),
    ),
  ];
}

function optionsOf(styled: StyledPlot): ChartOptions<Kind> {
  const { plot, palette } = styled;
  const font = { size: styled.fontSize };
  const scaleOf = ({ title, min, max, ticks }: Axis, isUpright: boolean) =>
    ({
      type: 'linear',
      min,
      max,
      offset: false,
      title: { display: true, text: title, color: palette.ink, font },
      border: { color: palette.edge },
      grid: { color: palette.rule, drawOnChartArea: isUpright, offset: false },
      afterBuildTicks: (scale: Scale) => void (scale.ticks = ticks.map(({ at }) => ({ value: at }))),
      ticks: {
        color: palette.muted,
        font,
        maxRotation: 0,
        autoSkipPadding: 2,
        autoSkip: !isUpright,
        callback: (value: number | string) => ticks.find(({ at }) => at === value)?.label,
      },
    }) as const;
  return {
    animation: false,
    maintainAspectRatio: false,
    layout: { padding: { right: 8 } },
    interaction: { mode: 'nearest', intersect: true },
    scales: { x: scaleOf(plot.x, false), y: scaleOf(plot.y, true) },
    plugins: {
      legend: {
        onClick: () => {},
        labels: {
          usePointStyle: true,
          boxHeight: font.size * 0.6,
          font,
          generateLabels: () => legendOf(styled),
        },
      },
      tooltip: {
        displayColors: false,
        bodyFont: font,
        filter: (_, index) => index === 0,
        callbacks: {
          title: () => '',
          label: ({ datasetIndex, dataIndex }) => [
            ...(plot.series[datasetIndex]?.points[dataIndex]?.about ?? []),
          ],
        },
      },
    },
  };
}

export class Drawing {
  readonly #chart: Chart<Kind>;
  #styled: StyledPlot;
  readonly #options: ChartOptions<Kind>;

  /** With a `pixelRatio`, it keeps the canvas's size and does not follow the page. */
  constructor(canvas: HTMLCanvasElement, styled: StyledPlot, pixelRatio?: number) {
    const { fontFamily } = getComputedStyle(document.body);
    Chart.defaults.font.family = fontFamily;
    this.#styled = styled;
    this.#options = pixelRatio ? { responsive: false, devicePixelRatio: pixelRatio } : {};
    const plugins = [annotations(() => this.#styled, fontFamily)];
    this.#chart = new Chart<Kind>(canvas, { type: 'line', ...this.#configure(), plugins });
  }

  show(styled: StyledPlot): void {
    this.#styled = styled;
    Object.assign(this.#chart, this.#configure()).update();
  }

  pointAt(event: Event): PlotPoint | undefined {
    return this.#chart
      .getElementsAtEventForMode(event, 'nearest', { intersect: true }, false)
      .map(({ datasetIndex, index }) => this.#styled.plot.series[datasetIndex].points[index])
      .find(({ run }) => run !== undefined);
  }

  destroy(): void {
    this.#chart.destroy();
  }

  #configure(): Pick<Chart<Kind>, 'data' | 'options'> {
    const styled = this.#styled;
    return {
      data: { datasets: styled.plot.series.map((series, i) => datasetOf(series, i, styled)) },
      options: { ...optionsOf(styled), ...this.#options },
    };
  }
}
