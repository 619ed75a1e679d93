// The part of time that is in view. Step n takes up the stretch from n to n + 1.

import { ALL_STEPS, type Span } from '../../engine/index.ts';
import type { WholeLane } from './lane.ts';

/** Its ends need not be whole steps. */
export type Range = readonly [left: number, right: number];

/** After a run that has not ended, this share more is shown as not yet known. */
const UNKNOWN_SHARE = 0.16;
/** A bar that is chosen is shown with this share of itself on each side, and among at least so many steps. */
const [MARGIN_SHARE, FEWEST_STEPS] = [0.04, 24];

/** A search that takes less of the view than this is a hairline. */
export const HAIRLINE_SHARE = 0.04;

export const isWhole = ({ from, to }: Span): boolean => from === 0 && to === Infinity;

export const isSameSpan = (a: Span, b: Span): boolean => a.from === b.from && a.to === b.to;

/** The right end of all that there is to see. A span may be asked for before the search has got there. */
export function totalOf(lanes: readonly Pick<WholeLane, 'steps' | 'ending'>[], asked: Span): number {
  const ends = lanes.map(({ steps, ending }) =>
    ending
      ? steps + 1
      : Math.max(
          Math.ceil((Math.max(steps, asked.from) + 1) * (1 + UNKNOWN_SHARE)),
          asked.to < Infinity ? asked.to + 1 : 0,
        ),
  );
  return Math.max(...ends);
}

/** As wide, if there is room, and moved no further than it must be. */
export function within([left, right]: Range, total: number): Range {
  const width = Math.min(Math.max(right - left, 1), total);
  const start = Math.max(0, Math.min(left, total - width));
  return [start, start + width];
}

/** A span that runs past the end is cut there. One that lies wholly past it shows the last steps. */
export const rangeOf = ({ from, to }: Span, total: number): Range =>
  from < total ? [from, Math.min(to + 1, total)] : within([total - FEWEST_STEPS, total], total);

/** How far across the range a point of time lies, kept from 0 to 1. */
export const shareIn = ([left, right]: Range, at: number): number =>
  Math.max(0, Math.min((at - left) / (right - left), 1));

/** Every step that shows. */
export const stepsIn = ([left, right]: Range): Span => ({ from: Math.floor(left), to: Math.ceil(right) - 1 });

export function nearestSpan(range: Range, total: number): Span {
  const [from, end] = within(range, total).map(Math.round);
  return from === 0 && end >= total ? ALL_STEPS : { from, to: Math.max(from, end - 1) };
}

export const zoomed = ([left, right]: Range, at: number, factor: number): Range => [
  at - (at - left) / factor,
  at + (right - at) / factor,
];

export function around({ from, to }: Span): Range {
  const steps = to + 1 - from;
  const margin = Math.max(MARGIN_SHARE * steps, (FEWEST_STEPS - steps) / 2);
  return [from - margin, to + 1 + margin];
}

const widthOf = ([left, right]: Range): number => right - left;

/** A steady zoom, about the one point that both ranges show in the same place. */
function zoomBetween(a: Range, b: Range, share: number): Range {
  const width = widthOf(a) * (widthOf(b) / widthOf(a)) ** share;
  const isSlide = Math.abs(widthOf(b) / widthOf(a) - 1) < 1e-3;
  const left = a[0] + (b[0] - a[0]) * (isSlide ? share : (width - widthOf(a)) / (widthOf(b) - widthOf(a)));
  return [left, left + width];
}

/**
 * The way from one range to another, and its length in doublings. Between two that are far apart it zooms out
 * first. d3's interpolateZoom does the like, but loses all its digits between a billion steps and ten.
 */
export function flightBetween(a: Range, b: Range): { length: number; at(share: number): Range } {
  const both: Range = [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
  if (widthOf(both) <= 2 * Math.max(widthOf(a), widthOf(b)))
    return { length: Math.abs(Math.log2(widthOf(b) / widthOf(a))), at: (share) => zoomBetween(a, b, share) };
  const [out, back] = [a, b].map((end) => Math.log2(widthOf(both) / widthOf(end)));
  const turn = out / (out + back);
  return {
    length: out + back,
    at: (share) =>
      share < turn ? zoomBetween(a, both, share / turn) : zoomBetween(both, b, (share - turn) / (1 - turn)),
  };
}
