// Where the lanes and the axis of a picture stand, in pixels. `unit` is the size of its type.

import type { WholeLane } from './lane.ts';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Layout {
  readonly unit: number;
  /** One for each lane, with room above it for a heading. All share their left edge and their width. */
  readonly plots: readonly Box[];
  readonly axis: Box;
}

/** A row this many units high has room for its name. */
export const TALL_ROW = 1.55;

const [HEADING, AXIS] = [2, 2.9];

/** Beside a far longer search, one is a hairline, and needs less of the height. */
export function weightsOf(lanes: readonly Pick<WholeLane, 'steps'>[]): number[] {
  const longest = Math.max(...lanes.map(({ steps }) => steps));
  return lanes.map(({ steps }) => (steps < longest / 50 ? 0.42 : 1));
}

export function layoutOf(lanes: readonly WholeLane[], width: number, height: number, unit: number): Layout {
  const digits = Math.max(2, ...lanes.map(({ levels }) => String(levels).length));
  const left = Math.round(unit * (0.55 * digits + 0.6));
  const weights = weightsOf(lanes);
  const room = height - unit * (AXIS + HEADING * lanes.length);
  const perWeight = room / weights.reduce((sum, weight) => sum + weight);
  let bottom = 0;
  const plots = weights.map((weight) => {
    const plot = {
      left,
      top: Math.round(bottom + HEADING * unit),
      width: width - left,
      height: Math.round(perWeight * weight),
    };
    bottom = plot.top + plot.height;
    return plot;
  });
  return { unit, plots, axis: { left, top: bottom, width: width - left, height: height - bottom } };
}
