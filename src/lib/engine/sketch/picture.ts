// Any span of a search as bars and shading. A wide span is read from the sketch of the whole run. A narrow one is
// searched again, into a finer sketch. A bar too short for the first sketch begins and ends within one of its
// grains of the span, so that much margin gives every bar its exact ends.

import type { Work } from '../work.ts';
import type { Columns } from './columns.ts';
import type { Bar, Sketch, SketchPlan, Span } from './sketch.ts';

/** For each column of `grain` steps and each level: the steps for which a bar too short to be listed stood there. */
export type Shade = Pick<Columns, 'count' | 'lows' | 'starts' | 'steps'>;

/** Plain data, so that it can leave a worker. Its span is the one asked for, widened to whole columns. */
export interface Picture extends Span {
  readonly grain: number;
  /** All that reach into the span and last a grain or more, and all that are still standing. In no order. */
  readonly bars: readonly Bar[];
  readonly shade: Shade;
  /** The last step known, and the length of the path there. */
  readonly explored: number;
  readonly depth: number;
}

export interface PictureRequest extends Span {
  /** The most columns that the span is to be cut into: about one for each pixel. */
  readonly columns: number;
}

/** Searches these steps again, or from an earlier one, into a sketch of this plan. */
export type Replay = (steps: Span, plan: SketchPlan) => Work<Sketch, unknown>;

/** By doubling, since `2 ** n` is a float to the compiler, and would make it throw away the search's hot loop. */
export function grainFor({ from, to, columns }: PictureRequest): number {
  let grain = 1;
  while (grain * columns < to - from + 1) grain *= 2;
  return grain;
}

const inColumns = ({ from, to }: Span, grain: number): Span => ({
  from: grain * Math.floor(from / grain),
  to: grain * Math.floor(to / grain) + grain - 1,
});

/** Turns the time at each depth into the time that each level was taken, less that of the listed bars. */
function shadeOf(columns: Columns, { from, to, grain, bars, explored }: Omit<Picture, 'shade'>): Shade {
  const { count, lows, starts, steps } = columns;
  for (let column = 0; column < count; column++) {
    let deeper = 0;
    for (let at = starts[column + 1] - 1; at >= starts[column]; at--) {
      const here = steps[at];
      steps[at] = deeper;
      deeper += here;
    }
  }
  for (const { level, placed, lifted } of bars) {
    const [first, last] = [Math.max(placed, from), Math.min(lifted - 1, to, explored)];
    if (last < first) continue;
    // A column between its ends is never as shallow as this bar, and so has no entry for its level.
    for (const column of new Set([first, last].map((step) => Math.floor((step - from) / grain)))) {
      const left = from + column * grain;
      const overlap = Math.min(last + 1, left + grain) - Math.max(first, left);
      if (level >= lows[column]) steps[starts[column] + level - lows[column]] -= overlap;
    }
  }
  return { count, lows, starts, steps };
}

function outlineOf(whole: Sketch, span: Span, grain: number): Omit<Picture, 'shade'> {
  const standing = whole.standing.filter(({ placed }) => placed <= span.to && span.from <= whole.step);
  const bars = [...standing, ...whole.liftedIn(span, grain)];
  return { ...span, grain, bars, explored: whole.step, depth: whole.depth };
}

/** At once, but no finer than the sketch of the whole run. */
export function roughPicture(whole: Sketch, request: PictureRequest): Picture {
  const grain = Math.max(grainFor(request), whole.grain);
  const outline = outlineOf(whole, inColumns(request, grain), grain);
  return { ...outline, shade: shadeOf(whole.columnsIn(outline, grain), outline) };
}

/** It shows what was explored when it began, however the whole sketch grows meanwhile. */
export function* sharpPicture(
  whole: Sketch,
  request: PictureRequest,
  replay: Replay,
): Work<Picture, unknown> {
  const [grain, margin] = [grainFor(request), whole.grain];
  if (grain >= margin || request.from > whole.step) return roughPicture(whole, request);
  const span = inColumns(request, grain);
  const long = outlineOf(whole, span, margin);
  const steps = { from: Math.max(0, span.from - margin), to: Math.min(span.to + margin, whole.step) };
  const fine = yield* replay(steps, { grain, span });
  const outline = { ...long, grain, bars: [...long.bars, ...fine.liftedIn(span, grain, margin)] };
  return { ...outline, shade: shadeOf(fine.columnsIn(span, grain), outline) };
}
