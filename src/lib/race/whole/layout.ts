// Where the lanes and the axis of a picture stand, in pixels. `unit` is the size of its type.

import type { WholeLane } from './lane.ts';
import type { Range } from './range.ts';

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

const SMALLEST_PX = 12;
const HAIRLINE_WEIGHT = 0.3;
const [HEADING, AXIS] = [2, 2.9];

/** A search that shrinks to a hairline as the view widens gives most of its height to the other. */
function weightOf({ steps }: WholeLane, [, right]: Range): number {
  const decades = Math.log10(Math.max(steps, 1) / right);
  return Math.max(HAIRLINE_WEIGHT, Math.min(1, 1 + 0.45 * (decades + 0.7)));
}

export function layoutOf(
  lanes: readonly WholeLane[],
  view: Range,
  width: number,
  height: number,
  type: number,
): Layout {
  // A projector's large type must leave the bars most of the height.
  const unit = Math.min(type, Math.max(SMALLEST_PX, height / (17 + 7 * lanes.length)));
  const digits = Math.max(2, ...lanes.map(({ levels }) => String(levels).length));
  const left = Math.round(unit * (0.55 * digits + 0.6));
  const weights = lanes.map((lane) => weightOf(lane, view));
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
