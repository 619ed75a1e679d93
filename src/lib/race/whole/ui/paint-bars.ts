// One lane's shading and bars. It paints in the canvas's own pixels, so that every edge is crisp.

import { rgb } from 'd3';
import type { Bar, Picture } from '$lib/engine/index.ts';
import { newCanvas } from '$lib/ui/browser.ts';
import { fateOf, type WholeLane } from '../lane.ts';
import type { Box } from '../layout.ts';
import type { Range } from '../range.ts';
import type { Inks } from './inks.ts';

export interface LaneScene {
  readonly lane: WholeLane;
  /** The picture of the view, or of a view just before. `whole` fills in what that lacks. */
  readonly near: Picture | null;
  readonly whole: Picture | null;
  readonly plot: Box;
  /** From `rowEdges`, and the levels that it squeezes at the top. */
  readonly edges: Float64Array;
  readonly quiet: number;
  readonly inks: Inks;
}

/** A bar this many pixels wide has the deepest red. */
const WIDE_PX = 480;
/** A bar is parted from the next if it is this wide, and so is all that lies under it if it is wider still. */
const [PARTED_PX, CLEFT_PX] = [3, 9];

/** The least share is still seen, and the greatest is no darker than a narrow bar. The top of the scale is spread out. */
const opacityOf = (share: number): number => 0.11 + 0.25 * share ** 0.5 + 0.34 * share ** 3;

/** The lines round a bar fade as it narrows, so that the narrowest melt into the shading. */
const lineOpacityOf = (pixels: number): number => Math.max(0, Math.min(1, (pixels - 2) / 16));

/** Diagonal lines, for what is not yet known. */
export function hatching({ edge, rule }: Inks, scale: number): HTMLCanvasElement {
  const side = Math.round(8 * scale);
  const pen = newCanvas(side, side);
  pen.fillStyle = rule;
  pen.fillRect(0, 0, side, side);
  [pen.strokeStyle, pen.lineWidth, pen.globalAlpha] = [edge, scale, 0.6];
  for (const shift of [-side, 0, side])
    pen.stroke(new Path2D(`M${shift - side} ${2 * side}l${3 * side} ${-3 * side}`));
  return pen.canvas;
}

/** Each pen's spare canvas, from which shading is stretched. A new one for every frame would be slow. */
const sheets = new WeakMap<CanvasRenderingContext2D, CanvasRenderingContext2D>();

/** One pixel for each column across, and for each of the canvas's pixels down. */
function shadeImage({ shade, grain }: Picture, tops: Int32Array, colour: string): ImageData {
  const { count, lows, starts, steps } = shade;
  const height = tops[tops.length - 1] + 1;
  const image = new ImageData(count, height);
  const { data } = image;
  const { r, g, b } = rgb(colour);
  for (let column = 0; column < count; column++) {
    for (let at = starts[column], level = lows[column]; at < starts[column + 1]; at++, level++) {
      if (steps[at] === 0) continue;
      const alpha = 255 * opacityOf(steps[at] / grain);
      const bottom = Math.max(tops[level + 1], tops[level] + 1);
      for (let y = tops[level], i = 4 * (y * count + column); y < bottom; y++, i += 4 * count) {
        data[i] = r;
        data[i + 1] = g;
        data[i + 2] = b;
        data[i + 3] = Math.max(data[i + 3], alpha);
      }
    }
  }
  return image;
}

function paintPicture(
  pen: CanvasRenderingContext2D,
  picture: Picture,
  scene: LaneScene,
  view: Range,
  scale: number,
): void {
  const { lane, plot, edges, inks } = scene;
  const width = plot.width * scale;
  const xOf = (step: number): number => ((step - view[0]) / (view[1] - view[0])) * width;
  const tops = new Int32Array(edges.map((edge) => Math.round(edge * scale)));
  const gap = Math.max(1, Math.floor(0.75 * scale));

  if (picture.grain > 1 && picture.shade.count > 0) {
    const image = shadeImage(picture, tops, inks.heat);
    const sheet = sheets.get(pen) ?? newCanvas(1, 1);
    sheets.set(pen, sheet);
    if (sheet.canvas.width < image.width) sheet.canvas.width = 2 * image.width;
    if (sheet.canvas.height < image.height) sheet.canvas.height = image.height;
    sheet.putImageData(image, 0, 0);
    const [left, right] = [picture.from, picture.from + image.width * picture.grain].map(xOf);
    pen.save();
    // The last column may be only partly explored.
    pen.clip(new Path2D(`M0 0H${Math.min(width, Math.ceil(xOf(picture.explored + 1)))}V${image.height}H0z`));
    pen.drawImage(sheet.canvas, 0, 0, image.width, image.height, left, 0, right - left, image.height);
    pen.restore();
  }

  const fate = fateOf({ lifted: Infinity }, picture, lane);
  const standing =
    fate === 'unknown'
      ? (pen.createPattern(hatching(inks, scale), 'repeat') ?? inks.edge)
      : fate === 'kept'
        ? inks.keptBar
        : inks.edge;
  const fill = (
    style: string | CanvasPattern,
    opacity: number,
    ...box: [number, number, number, number]
  ): void => {
    [pen.fillStyle, pen.globalAlpha] = [style, opacity];
    pen.fillRect(...box);
  };

  function paintBar({ level, placed, lifted }: Bar): void {
    const [start, end] = [xOf(placed), xOf(Math.min(lifted, picture.explored + 1))];
    if (end <= 0 || start >= width) return;
    const isLifted = lifted < Infinity;
    // The path that stands stays in sight, however thin it is.
    const least = isLifted ? 1 : Math.round(2 * scale);
    const left = Math.round(Math.max(0, Math.min(start, width - least)));
    const across = Math.max(least, Math.round(Math.min(end, width)) - left);
    const [top, down] = [tops[level], Math.max(1, tops[level + 1] - tops[level])];
    const redness = Math.min(1, Math.log(Math.max((end - start) / scale, 1)) / Math.log(WIDE_PX));
    fill(
      isLifted ? inks.reds[Math.round((inks.reds.length - 1) * redness)] : standing,
      1,
      left,
      top,
      across,
      down,
    );
    // The thinner the rows, the fainter the lines between them, which would otherwise dazzle.
    const thickness = edges[level + 1] - edges[level];
    const opacity = Math.min(1, 0.14 + thickness / 14) * lineOpacityOf(across / scale);
    if (thickness * scale >= 1.99 * gap) fill(inks.ground, opacity, left, top + down - gap, across, gap);
  }

  /** At the step that lifts a bar, its level and all below are empty. One step is seldom as much as a pixel. */
  function partFromNext({ level, placed, lifted }: Bar): void {
    const [end, pixels] = [xOf(lifted), (xOf(lifted) - xOf(placed)) / scale];
    if (pixels < PARTED_PX || end > width || xOf(lifted + 1) - end >= gap) return;
    const [left, below] = [Math.round(end) - gap, tops[level + 1]];
    fill(inks.ground, lineOpacityOf(pixels), left, tops[level], gap, below - tops[level]);
    const opacity = Math.min(1, Math.log(pixels / CLEFT_PX) / 4);
    if (opacity > 0) fill(inks.ground, opacity, left, below, gap, tops[lane.levels] - below);
  }

  // Where many levels share a row of pixels, a long bar is all but the same as the one under it.
  const bars = picture.bars.filter(
    ({ level, placed, lifted }) =>
      tops[level + 1] > tops[level] || level === picture.depth - 1 || xOf(lifted) - xOf(placed) < width,
  );
  const lifted = bars.filter((bar) => bar.lifted < Infinity);
  lifted.forEach(paintBar);
  lifted.forEach(partFromNext);
  bars.filter((bar) => bar.lifted === Infinity).forEach(paintBar);
}

/** `scale` is the canvas's pixels to one of the layout's. */
export function paintBars(pen: CanvasRenderingContext2D, scene: LaneScene, view: Range, scale: number): void {
  const { near, whole, plot } = scene;
  const [width, height] = [plot.width * scale, plot.height * scale];
  const xOf = (step: number): number =>
    Math.max(0, Math.min(width, ((step - view[0]) / (view[1] - view[0])) * width));
  const [left, right] = near ? [near.from, near.to + 1].map(xOf) : [0, 0];
  const between = (from: number, to: number): string =>
    to > from ? `M${from} 0H${to}V${height}H${from}z` : '';
  for (const [picture, outline] of [
    [whole, between(0, left) + between(right, width)],
    [near, between(left, right)],
  ] as const) {
    if (!picture || !outline) continue;
    pen.save();
    pen.setTransform(1, 0, 0, 1, Math.round(plot.left * scale), Math.round(plot.top * scale));
    pen.clip(new Path2D(outline));
    paintPicture(pen, picture, scene, view, scale);
    pen.restore();
  }
}
