// What the picture of a whole search knows of a lane, and what it reads from one of its pictures.

import type { Bar, Picture, PictureRequest, Span } from '../../engine/index.ts';

/** A picture is sharp if it is as fine as was asked. A rough one stands in while that is worked out. */
export interface Drawing {
  /** Null if the sharp one is still on its way, and the rough one has been given already. */
  readonly picture: Picture | null;
  readonly isSharp: boolean;
}

export interface WholeLane {
  /** Another value is another search. */
  readonly identity: string;
  readonly name: string;
  /** A value of `data-colour`. */
  readonly colour: string;
  /** The length of a full path. */
  readonly levels: number;
  /** The last step known, and how the search ended there. One that stopped at a limit has not ended. */
  readonly steps: number;
  readonly ending: 'solved' | 'exhausted' | 'stuck' | null;
  /** The tours or other solutions up to there, if they were counted. */
  readonly found: number | null;
  nameOf(choice: number): string;
  /** Asked again, it goes on with a picture that is not yet sharp. Null if there is none to be had now. */
  draw(request: PictureRequest): Promise<Drawing | null>;
}

/** A bar is `stuck` if its search gave up without lifting it. */
export type Fate = 'kept' | 'lifted' | 'stuck' | 'unknown';

/** A picture that was drawn before its search ended knows nothing of the ending. */
export const endingIn = ({ explored }: Picture, lane: WholeLane): WholeLane['ending'] =>
  explored === lane.steps ? lane.ending : null;

export function fateOf({ lifted }: Pick<Bar, 'lifted'>, picture: Picture, lane: WholeLane): Fate {
  if (lifted < Infinity) return 'lifted';
  const ending = endingIn(picture, lane);
  return ending === null ? 'unknown' : ending === 'solved' ? 'kept' : 'stuck';
}

/** The steps for which it is known to be on the board. */
export const spanOf = ({ placed, lifted }: Bar, { explored }: Picture): Span => ({
  from: placed,
  to: Math.min(lifted - 1, explored),
});

/** The backtracks that it takes to undo a lifted bar: its own, and one for each placement under it. */
export const costOf = ({ placed, lifted }: Bar): number => (lifted - placed + 1) / 2;

export const backtracksIn = ({ explored, depth }: Picture): number => (explored - depth) / 2;

const covers = (bar: Bar, step: number, picture: Picture): boolean =>
  bar.placed <= step && step <= spanOf(bar, picture).to;

export const barAt = (picture: Picture, level: number, step: number): Bar | undefined =>
  picture.bars.find((bar) => bar.level === level && covers(bar, step, picture));

/** The share of a step's column for which this level held bars that are too fine to list. */
export function shadeAt({ from, grain, shade }: Picture, level: number, step: number): number {
  const column = Math.floor((step - from) / grain);
  if (column < 0 || column >= shade.count || level < shade.lows[column]) return 0;
  const at = shade.starts[column] + level - shade.lows[column];
  return at < shade.starts[column + 1] ? shade.steps[at] / grain : 0;
}

/** The choices that led to a bar, and its own. Each bar above it is longer, so the picture lists them all. */
export function pathTo(last: Bar, picture: Picture): number[] {
  const path = new Array<number>(last.level + 1);
  for (const bar of picture.bars)
    if (bar.level <= last.level && covers(bar, last.placed, picture)) path[bar.level] = bar.choice;
  return path;
}

const overlapOf = ({ placed, lifted }: Bar, { from, to }: Span): number =>
  Math.min(lifted, to + 1) - Math.max(placed, from);

/** The bars of a level that reach into the span, in order. */
export const rowOf = ({ bars }: Picture, level: number, span: Span): Bar[] =>
  bars.filter((bar) => bar.level === level && overlapOf(bar, span) > 0).sort((a, b) => a.placed - b.placed);

/** Of these bars, the one with most steps in the span. */
export const widestIn = (bars: readonly Bar[], span: Span): Bar | undefined =>
  bars.filter((bar) => overlapOf(bar, span) > 0).sort((a, b) => overlapOf(b, span) - overlapOf(a, span))[0];

/** The lifted bars that fill most of the span, from level `top` down, and none of them under another. */
export function costliestIn({ bars }: Picture, span: Span, most: number, top = 0): Bar[] {
  const found: Bar[] = [];
  const lifted = bars.filter((bar) => bar.lifted < Infinity && bar.level >= top && overlapOf(bar, span) > 0);
  for (const bar of lifted.sort((a, b) => overlapOf(b, span) - overlapOf(a, span) || a.placed - b.placed)) {
    if (found.length === most) break;
    if (!found.some(({ placed, lifted }) => placed < bar.placed && bar.placed < lifted)) found.push(bar);
  }
  return found;
}
