// What the reader points at in a picture, by hand or with the arrow keys.

import { bisectRight } from 'd3';
import type { Bar, Picture, Span } from '$lib/engine/index.ts';
import { barAt, rowOf, shadeAt, widestIn } from '../lane.ts';
import type { LaneScene } from './paint-bars.ts';

export interface Cursor {
  /** Which of the lanes, and the picture of it that was pointed at. */
  readonly index: number;
  readonly picture: Picture;
  /** Null on shading. */
  readonly bar: Bar | null;
}

export function cursorAt(lanes: readonly LaneScene[], step: number, y: number): Cursor | null {
  const index = lanes.findIndex(({ plot }) => y >= plot.top && y < plot.top + plot.height);
  if (index < 0) return null;
  const { near: picture, plot, edges } = lanes[index];
  if (!picture) return null;
  const level = bisectRight(edges, y - plot.top) - 1;
  const bar = barAt(picture, level, step) ?? null;
  return bar || shadeAt(picture, level, step) > 0 ? { index, picture, bar } : null;
}

/** Left and right go along a level. Down goes to the widest bar under this one, and up and down lead into the other lane. */
export function cursorAfter(
  from: Cursor | null,
  key: string,
  lanes: readonly LaneScene[],
  span: Span,
): Cursor | null {
  const enter = (index: number): Cursor | null => {
    const { near: picture, quiet } = lanes[index] ?? {};
    const bar = picture && widestIn(rowOf(picture, quiet, span), span);
    return bar ? { index, picture, bar } : from;
  };
  const picture = from && lanes[from.index]?.near;
  if (!from?.bar || !picture) return enter(0);
  const { index, bar } = from;
  const own = { from: Math.max(bar.placed, span.from), to: Math.min(bar.lifted - 1, span.to) };
  const row = rowOf(picture, bar.level, span);
  const to = (next: Bar | undefined): Cursor | undefined => next && { index, picture, bar: next };
  if (key === 'ArrowUp') return to(barAt(picture, bar.level - 1, bar.placed)) ?? enter(index - 1);
  if (key === 'ArrowDown') return to(widestIn(rowOf(picture, bar.level + 1, own), own)) ?? enter(index + 1);
  if (key === 'ArrowLeft') return to(row.findLast(({ placed }) => placed < bar.placed)) ?? from;
  return to(row.find(({ placed }) => placed > bar.placed)) ?? from;
}
