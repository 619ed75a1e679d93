// How a lane's height is shared among its levels. Widths are exact, but heights are free: the levels that do not
// change in view are squeezed, so that those where the search is at work have room for their names.

import type { Bar, Picture, Span } from '../../engine/index.ts';

/** Its numbers need not be whole, so that one shape can turn smoothly into another. */
export interface RowShape {
  /** The levels before `quiet` each hold one bar across the view, and those from `deepest` on hold none. */
  readonly quiet: number;
  readonly deepest: number;
  /** From 0 to 1: whether the first levels after the quiet ones are taller, as the widest dead branches begin there. */
  readonly emphasis: number;
}

/** Shares of the view: a bar that is as good as across it, and one that is worth a name. */
const [ACROSS, WIDE] = [0.98, 0.05];
/** The most of the height that the quiet levels take, and the empty ones. */
const [QUIET_SHARE, EMPTY_SHARE] = [0.3, 0.07];
/** Over about this many levels, emphasis fades. */
const FADE = 2.6;
const FEWEST_AT_WORK = 12;

/** A bar's share of the span. In a search that has not ended, of as much of it as is known. */
function shareOf({ placed, lifted }: Bar, { explored }: Picture, span: Span, hasEnded: boolean): number {
  const end = 1 + (hasEnded ? span.to : Math.min(span.to, explored));
  return (Math.min(lifted, end, explored + 1) - Math.max(placed, span.from)) / (end - span.from);
}

/** How many levels each hold one bar across the span. A wrong choice that takes nearly all of it is the news, and keeps its row. */
export function quietIn(picture: Picture, span: Span, hasEnded: boolean): number {
  const across = picture.bars.filter((bar) => shareOf(bar, picture, span, hasEnded) >= ACROSS);
  const wrong = across.filter(({ placed, lifted }) => placed >= span.from && lifted <= span.to);
  return across.length - (wrong.length <= FEWEST_AT_WORK ? wrong.length : 0);
}

export function rowShapeOf(picture: Picture, span: Span, levels: number, hasEnded: boolean): RowShape {
  const [{ bars, shade }, quiet] = [picture, quietIn(picture, span, hasEnded)];
  let deepest = bars.reduce((most, { level }) => Math.max(most, level + 1), 0);
  for (let column = 0; column < shade.count; column++)
    deepest = Math.max(deepest, shade.lows[column] + shade.starts[column + 1] - shade.starts[column] - 1);
  if (deepest === 0) return { quiet: 0, deepest: levels, emphasis: 0 };
  const isNearTop = ({ level, lifted }: Bar): boolean =>
    lifted < Infinity && level >= quiet && level < quiet + FADE;
  const emphasis = Number(bars.some((bar) => isNearTop(bar) && shareOf(bar, picture, span, hasEnded) > WIDE));
  deepest = Math.min(levels, Math.max(deepest, quiet + FEWEST_AT_WORK));
  return { quiet: Math.max(0, Math.min(quiet, deepest - FEWEST_AT_WORK)), deepest, emphasis };
}

/** The top of each level, and last the bottom of all. `tall` is the height of a row that has room for its name. */
export function rowEdges(shape: RowShape, levels: number, height: number, tall: number): Float64Array {
  const deepest = Math.min(shape.deepest, levels);
  const quiet = Math.min(shape.quiet, deepest);
  const squeezed = height * Math.min(quiet / levels, QUIET_SHARE);
  // Thin rows of unequal whole pixels would shimmer.
  const isThin = quiet / levels > QUIET_SHARE && squeezed > 1.6 * quiet;
  const above = isThin ? quiet * Math.max(2, Math.floor(squeezed / quiet + 0.25)) : squeezed;
  const below = height * Math.min(1 - deepest / levels, EMPTY_SHARE);
  const [count, room] = [deepest - quiet, height - above - below];
  const faded = (rows: number): number => FADE * (1 - Math.exp(-rows / FADE));
  const wanted = (tall - room / count) / (faded(1) - faded(count) / count);
  const extra = count > 1 ? shape.emphasis * Math.max(0, Math.min(wanted, (0.4 * room) / FADE)) : 0;
  const usual = (room - extra * faded(count)) / count;
  return new Float64Array(levels + 1).map((_, level) => {
    if (level <= quiet) return quiet > 0 ? (above * level) / quiet : 0;
    if (level > deepest) return height - (below * (levels - level)) / (levels - deepest);
    return above + usual * (level - quiet) + extra * faded(level - quiet);
  });
}
