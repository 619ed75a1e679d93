// The view as a picture to print: a title, the lanes in far more detail than a screen has, and the key.

import type { Picture, PictureRequest, Span } from '$lib/engine/index.ts';
import { download, encodePng, newCanvas } from '$lib/ui/browser.ts';
import { endingIn, fateOf, type WholeLane } from '../lane.ts';
import { layoutOf, TALL_ROW } from '../layout.ts';
import { rangeOf, stepsIn, totalOf } from '../range.ts';
import { rowEdges, rowShapeOf } from '../rows.ts';
import type { Sentences } from '../sentences.ts';
import { readInks } from './inks.ts';
import { hatching, type LaneScene } from './paint-bars.ts';
import { paintScene } from './paint.ts';

export interface Poster {
  readonly lanes: readonly WholeLane[];
  readonly span: Span;
  readonly sentences: Sentences;
  /** The puzzle, and all else that is needed to run its searches again. */
  readonly subject: string;
  readonly notes: readonly string[];
  readonly fileStem: string;
}

/** The shape of A3, at about 250 dots an inch. A phone allows a canvas little more. */
const [WIDTH, HEIGHT, SCALE] = [1400, 990, 3];
const [MARGIN, HEAD, FOOT, UNIT] = [64, 138, 92, 14];

async function sharpPicture(lane: WholeLane, request: PictureRequest, signal: AbortSignal): Promise<Picture> {
  for (;;) {
    signal.throwIfAborted();
    const drawing = await lane.draw(request);
    if (!drawing) throw new Error('The search stopped answering before its poster was drawn');
    if (drawing.isSharp && drawing.picture) return drawing.picture;
  }
}

function paintKey(
  pen: CanvasRenderingContext2D,
  lanes: readonly LaneScene[],
  { terms, text }: Sentences,
): void {
  const [{ inks }] = lanes;
  const unknown = pen.createPattern(hatching(inks, 1), 'repeat') ?? inks.edge;
  const standing = lanes.flatMap(({ lane, near, inks: { kept, edge } }) => {
    const fate = near?.depth ? fateOf({ lifted: Infinity }, near, lane) : null;
    return fate
      ? [{ name: terms.fate[fate], fill: fate === 'kept' ? kept : fate === 'stuck' ? edge : unknown }]
      : [];
  });
  const shade = pen.createLinearGradient(0, -5, 0, 5);
  shade.addColorStop(0, inks.reds[0]);
  shade.addColorStop(1, inks.ground);
  const entries = [
    ...standing,
    { name: terms.fate.lifted, fill: inks.red },
    { name: text.tooFine, fill: shade },
  ];
  let x = 0;
  for (const [i, { name, fill }] of entries.entries()) {
    pen.fillStyle = fill;
    pen.fillRect(x, -5, 18, 10);
    x += 24;
    if (entries[i + 1]?.name === name) continue;
    pen.fillStyle = inks.ink;
    pen.fillText(name, x, 0);
    x += pen.measureText(name).width + 24;
  }
}

export async function savePoster(poster: Poster, signal: AbortSignal): Promise<void> {
  const { lanes, sentences } = poster;
  const view = rangeOf(poster.span, totalOf(lanes, poster.span));
  const span = stepsIn(view);
  const [width, height] = [WIDTH - 2 * MARGIN, HEIGHT - HEAD - FOOT];
  const layout = layoutOf(lanes, view, width, height, UNIT);
  const request = { ...span, columns: layout.axis.width * SCALE };
  const pictures = await Promise.all(lanes.map((lane) => sharpPicture(lane, request, signal)));
  const scenes = lanes.map((lane, i): LaneScene => {
    const [near, plot] = [pictures[i], layout.plots[i]];
    const shape = rowShapeOf(near, span, lane.levels, endingIn(near, lane) !== null);
    const edges = rowEdges(shape, lane.levels, plot.height, TALL_ROW * UNIT);
    return { lane, near, whole: null, plot, edges, quiet: shape.quiet, inks: readInks(lane.colour) };
  });

  const style = getComputedStyle(document.documentElement);
  const [sans, serif] = ['--sans', '--serif'].map((name) => style.getPropertyValue(name));
  const drawing = newCanvas(width * SCALE, height * SCALE);
  paintScene(drawing, { layout, view, lanes: scenes, sentences, fontFamily: sans }, SCALE);

  const [{ inks }] = scenes;
  const pen = newCanvas(WIDTH * SCALE, HEIGHT * SCALE);
  pen.scale(SCALE, SCALE);
  pen.fillStyle = inks.paper;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.drawImage(drawing.canvas, MARGIN, HEAD, width, height);
  const left = MARGIN + layout.axis.left;
  const write = (line: string, y: number, font: string, colour: string): void => {
    Object.assign(pen, { font, fillStyle: colour, textBaseline: 'middle' });
    pen.fillText(line, left, y, layout.axis.width);
  };
  write(sentences.text.says(sentences.text.title, poster.subject), 72, `700 38px ${serif}`, inks.ink);
  write(sentences.text.sentences(sentences.text.reading), 114, `17px ${sans}`, inks.muted);
  write(poster.notes.join('     '), HEIGHT - 44, `${UNIT}px ${sans}`, inks.muted);
  pen.translate(left, HEIGHT - 70);
  paintKey(pen, scenes, sentences);

  download(`${poster.fileStem}-whole-${span.from}-${span.to}.png`, await encodePng(pen.canvas, signal));
}
