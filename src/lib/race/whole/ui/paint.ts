// The whole picture on a canvas, for the page and for the poster: each lane's bars, and all the lettering.

import { scaleLinear } from 'd3';
import type { Picture } from '$lib/engine/index.ts';
import { grouped } from '$lib/base/index.ts';
import { endingIn, spanOf } from '../lane.ts';
import type { Layout } from '../layout.ts';
import { HAIRLINE_SHARE, stepsIn, type Range } from '../range.ts';
import { blocksOf, type Sentences } from '../sentences.ts';
import { paintBars, type LaneScene } from './paint-bars.ts';

export interface Scene {
  readonly layout: Layout;
  readonly view: Range;
  readonly lanes: readonly LaneScene[];
  readonly sentences: Sentences;
  readonly fontFamily: string;
}

interface Lettering {
  /** In units. */
  readonly size?: number;
  readonly isBold?: boolean;
  readonly align?: CanvasTextAlign;
}

/** The least height of a row with words on it, in units. */
const LABELLED_ROW = 0.95;

class Painter {
  readonly #pen: CanvasRenderingContext2D;
  readonly #scene: Scene;
  readonly #unit: number;
  readonly #xOf: (step: number) => number;
  #font = '';

  constructor(pen: CanvasRenderingContext2D, scene: Scene) {
    const { unit, axis } = scene.layout;
    [this.#pen, this.#scene, this.#unit] = [pen, scene, unit];
    this.#xOf = scaleLinear(scene.view, [axis.left, axis.left + axis.width]);
  }

  #letter(colour: string, { size = 1, isBold = false, align = 'left' }: Lettering = {}): void {
    const font = `${isBold ? 600 : 400} ${Math.round(size * this.#unit)}px ${this.#scene.fontFamily}`;
    // Each font that a canvas is given, it looks up anew.
    if (font !== this.#font) this.#pen.font = this.#font = font;
    Object.assign(this.#pen, { fillStyle: colour, textAlign: align, textBaseline: 'middle' });
  }

  #widthOf(text: string): number {
    return this.#pen.measureText(text).width;
  }

  ground({ plot, inks }: LaneScene): void {
    this.#pen.fillStyle = inks.rule;
    this.#pen.fillRect(plot.left, plot.top + plot.height, plot.width, 1);
    this.#pen.fillStyle = inks.ground;
    this.#pen.fillRect(plot.left, plot.top, plot.width, plot.height);
  }

  heading({ lane, near, plot, inks }: LaneScene): void {
    const y = plot.top - 0.85 * this.#unit;
    this.#letter(inks.kept, { size: 1.08, isBold: true });
    this.#pen.fillText(lane.name, plot.left, y);
    if (!near) return;
    const left = plot.left + this.#widthOf(lane.name) + 0.7 * this.#unit;
    this.#letter(inks.muted);
    this.#pen.fillText(this.#scene.sentences.totals(near, lane), left, y, plot.left + plot.width - left);
  }

  /** As many as fit, the most telling first. */
  levelNumbers({ lane: { levels }, plot, edges, quiet, inks }: LaneScene): void {
    const size = 0.84 * this.#unit;
    const taken: number[] = [];
    this.#letter(inks.muted, { size: 0.84, align: 'right' });
    const round = scaleLinear([0, levels], [0, 1]).ticks(plot.height / 55);
    const tall = Array.from({ length: Math.min(levels, 40) }, (_, i) => quiet + i + 1).filter(
      (number) => edges[number] - edges[number - 1] > 1.15 * size,
    );
    for (const number of [quiet > 3 ? quiet + 1 : 1, 1, levels, ...tall, ...round]) {
      if (!Number.isInteger(number) || number < 1 || number > levels) continue;
      const y = Math.max(size / 2, Math.min((edges[number - 1] + edges[number]) / 2, plot.height - size / 2));
      if (taken.some((other) => Math.abs(other - y) < 1.12 * size)) continue;
      taken.push(y);
      this.#pen.fillText(String(number), plot.left - 0.4 * this.#unit, plot.top + y);
    }
  }

  barLabels(picture: Picture, { lane, plot, edges, inks }: LaneScene): void {
    const heightOf = (level: number): number => edges[level + 1] - edges[level];
    const tall = picture.bars.filter(({ level }) => heightOf(level) >= LABELLED_ROW * this.#unit);
    for (const bar of tall.sort((a, b) => a.level - b.level)) {
      const height = heightOf(bar.level);
      const { from, to } = spanOf(bar, picture);
      const left = Math.max(this.#xOf(from), plot.left);
      const room = Math.min(this.#xOf(to + 1), plot.left + plot.width) - left - 0.5 * this.#unit;
      if (room < 1.8 * this.#unit) continue;
      const isUnknown = bar.lifted === Infinity && !endingIn(picture, lane);
      const size = Math.min(0.96, (0.76 * height) / this.#unit);
      this.#letter(bar.lifted < Infinity ? inks.onRed : isUnknown ? inks.ink : inks.paper, {
        size,
        isBold: size > 0.9,
        align: 'center',
      });
      const labels = this.#scene.sentences.labels(bar, picture, lane);
      // A staircase that said on every step that it is in the tour would be hard to see.
      const label = labels
        .slice(bar.lifted === Infinity ? -1 : 0)
        .find((text) => this.#widthOf(text) <= room);
      const y = plot.top + edges[bar.level] + height / 2;
      if (label) this.#pen.fillText(label, left + 0.25 * this.#unit + room / 2, y);
    }
  }

  /** The squeezed levels are named together. */
  blockLabels(picture: Picture, { lane, plot, edges, quiet, inks }: LaneScene): void {
    const [pen, unit] = [this.#pen, this.#unit];
    const { from, to } = stepsIn(this.#scene.view);
    const span = { from, to: Math.min(to, picture.explored) };
    for (const block of blocksOf(picture, span, quiet)) {
      const [top, bottom] = [edges[block[0].level], edges[block[0].level + block.length]];
      const hasOwnLabels = block.some(({ level }) => edges[level + 1] - edges[level] >= LABELLED_ROW * unit);
      if (bottom - top < 1.5 * unit || hasOwnLabels) continue;
      const label = this.#scene.sentences.block(block, picture, lane);
      const colour =
        block[0].lifted < Infinity ? inks.red : endingIn(picture, lane) === 'solved' ? inks.kept : inks.muted;
      this.#letter(colour, { isBold: true, align: 'center' });
      const width = this.#widthOf(label) + 1.4 * unit;
      const height = Math.min(1.8 * unit, bottom - top - 2);
      const right = Math.min(this.#xOf(span.to + 1), plot.left + plot.width);
      if (width > right - plot.left) continue;
      const [x, y] = [(plot.left + right) / 2, plot.top + (top + bottom) / 2];
      Object.assign(pen, { strokeStyle: inks.paper, lineWidth: height, lineCap: 'round' });
      pen.stroke(new Path2D(`M${x - (width - height) / 2} ${y}h${width - height}`));
      pen.fillText(label, x, y);
    }
  }

  /** What lies to the right of the last step known: nothing more, or what is not yet known. */
  beyond(picture: Picture, { lane, plot, inks }: LaneScene): void {
    const [pen, unit, { text }] = [this.#pen, this.#unit, this.#scene.sentences];
    const end = this.#xOf(picture.explored + 1);
    const [left, y] = [Math.max(end, plot.left), plot.top + plot.height / 2];
    const room = plot.left + plot.width - left;
    if (room < 1) return;
    if (endingIn(picture, lane)) {
      if (room < plot.width / 2) return;
      const isHairline = end >= plot.left && end - this.#xOf(0) < HAIRLINE_SHARE * plot.width;
      this.#letter(inks.kept, { isBold: true });
      return pen.fillText(
        (isHairline ? text.hairline : text.endedAt)(picture.explored),
        left + 0.7 * unit,
        y,
      );
    }
    pen.fillStyle = inks.paper;
    pen.fillRect(left, plot.top, room, plot.height);
    Object.assign(pen, { strokeStyle: inks.edge, lineWidth: 1, lineCap: 'butt' });
    pen.setLineDash([4, 4]);
    pen.strokeRect(left + 0.5, plot.top + 0.5, room - 1, plot.height - 1);
    pen.setLineDash([]);
    this.#letter(inks.muted, { align: 'center' });
    const label = this.#widthOf(text.unknown) < room - unit / 2 ? text.unknown : '?';
    if (room > unit) pen.fillText(label, left + room / 2, y);
  }

  axis(): void {
    const { layout, view, lanes, sentences } = this.#scene;
    const [pen, unit, { left, top, width }, { inks }] = [this.#pen, this.#unit, layout.axis, lanes[0]];
    this.#letter(inks.muted, { size: 0.84, align: 'center' });
    const widest = this.#widthOf(grouped(Math.ceil(view[1])));
    const ticks = scaleLinear(view, [0, 1]).ticks(Math.max(2, width / (widest + 4 * unit + width / 24)));
    let edge = -Infinity;
    for (const step of ticks.filter(Number.isInteger)) {
      const x = this.#xOf(step + 0.5);
      if (x > left + width) continue;
      pen.fillRect(Math.round(x), top, 1, 0.35 * unit);
      const half = this.#widthOf(grouped(step)) / 2;
      const middle = Math.max(half, Math.min(x, left + width - half));
      if (middle - half < edge + unit / 2) continue;
      pen.fillText(grouped(step), middle, top + 1.1 * unit);
      edge = middle + half;
    }
    this.#letter(inks.muted, { size: 0.92, align: 'right' });
    pen.fillText(`${sentences.text.across} →`, left + width, top + 2.3 * unit);
    pen.textAlign = 'left';
    pen.fillText(`↓ ${sentences.terms.down}`, 0, top + 2.3 * unit);
  }
}

/** `scale` is the canvas's pixels to one of the layout's. */
export function paintScene(pen: CanvasRenderingContext2D, scene: Scene, scale: number): void {
  pen.resetTransform();
  // Not left clear, since a dark theme's lettering would be lost on a printed page.
  pen.fillStyle = scene.lanes[0].inks.paper;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  const painter = new Painter(pen, scene);
  for (const lane of scene.lanes) {
    painter.ground(lane);
    paintBars(pen, lane, scene.view, scale);
    painter.heading(lane);
    painter.levelNumbers(lane);
    if (!lane.near) continue;
    painter.barLabels(lane.near, lane);
    painter.blockLabels(lane.near, lane);
    painter.beyond(lane.near, lane);
  }
  painter.axis();
}
