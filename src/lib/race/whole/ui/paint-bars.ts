// One lane's shading and bars. It paints in the canvas's own pixels, so that every edge is crisp.

import { rgb } from 'd3';
import type { Picture } from '$lib/engine/index.ts';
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

/** The least shading is still seen, and the most is no darker than a narrow bar. */
const [FAINTEST, DARKEST] = [0.1, 0.74];
/** A bar this many pixels wide has the deepest red. */
const WIDE_PX = 420;

/** Diagonal lines, for what is not yet known. */
export function hatching(colour: string, ground: string, scale: number): HTMLCanvasElement {
  const side = Math.round(6 * scale);
  const pen = newCanvas(side, side);
  pen.fillStyle = ground;
  pen.fillRect(0, 0, side, side);
  [pen.strokeStyle, pen.lineWidth] = [colour, 1.5 * scale];
  for (const shift of [-side, 0, side])
    pen.stroke(new Path2D(`M${shift - side} ${2 * side}l${3 * side} ${-3 * side}`));
  return pen.canvas;
}

/** One pixel for each column across, and for each of the canvas's pixels down. */
function shadeImage({ shade, grain }: Picture, tops: Int32Array, gap: number, colour: string): ImageData {
  const { count, lows, starts, steps } = shade;
  const height = tops[tops.length - 1] + 1;
  const image = new ImageData(count, height);
  const { data } = image;
  const { r, g, b } = rgb(colour);
  for (let column = 0; column < count; column++) {
    for (let at = starts[column], level = lows[column]; at < starts[column + 1]; at++, level++) {
      if (steps[at] === 0) continue;
      const alpha = 255 * (FAINTEST + (DARKEST - FAINTEST) * (steps[at] / grain) ** 0.62);
      const bottom = tops[level] + thicknessOf(tops, level, gap);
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

/** A row is never less than a pixel, and has a gap under it if there is room. */
function thicknessOf(tops: Int32Array, level: number, gap: number): number {
  const height = tops[level + 1] - tops[level];
  return Math.max(1, height >= 3 * gap ? height - gap : height);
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
  const tops = Int32Array.from(edges, (edge) => Math.round(edge * scale));
  const gap = Math.max(1, Math.floor(0.75 * scale));

  if (picture.grain > 1 && picture.shade.count > 0) {
    const image = shadeImage(picture, tops, gap, inks.heat);
    const sheet = newCanvas(image.width, image.height);
    sheet.putImageData(image, 0, 0);
    const [left, right] = [picture.from, picture.from + image.width * picture.grain].map(xOf);
    pen.save();
    // The last column may be only partly explored.
    pen.clip(new Path2D(`M0 0H${Math.min(width, Math.ceil(xOf(picture.explored + 1)))}V${image.height}H0z`));
    pen.drawImage(sheet.canvas, left, 0, right - left, image.height);
    pen.restore();
  }

  const fate = fateOf({ lifted: Infinity }, picture, lane);
  const standing =
    fate === 'unknown'
      ? (pen.createPattern(hatching(inks.edge, inks.rule, scale), 'repeat') ?? inks.edge)
      : { kept: inks.kept, stuck: inks.edge, lifted: inks.red }[fate];
  const reds = inks.reds.length - 1;
  for (const { level, placed, lifted } of picture.bars) {
    const [start, end] = [xOf(placed), xOf(Math.min(lifted, picture.explored + 1))];
    if (end <= 0 || start >= width) continue;
    const isLifted = lifted < Infinity;
    const pixels = (end - start) / scale;
    const redness = Math.min(1, Math.log(Math.max(pixels, 1)) / Math.log(WIDE_PX));
    pen.fillStyle = isLifted ? inks.reds[Math.round(reds * redness)] : standing;
    // The tour stays in sight, however thin it is.
    const least = isLifted ? 1 : Math.round(1.6 * scale);
    const left = Math.round(Math.max(0, Math.min(start, width - least)));
    const right = Math.round(Math.min(end, width + gap));
    // Two neighbours are a step apart, which is seldom as much as a pixel.
    const parting = isLifted && pixels > 4 && xOf(lifted + 1) - end < gap ? gap : 0;
    pen.fillRect(left, tops[level], Math.max(least, right - left - parting), thicknessOf(tops, level, gap));
  }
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
