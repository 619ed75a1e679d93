// Where a plot's parts go in a lesson. Places are percentages of the frame and sizes are in em, so one drawing fits
// any width with no script to measure it.

import { area, line, pairs, scaleLinear, sum } from 'd3';
import type { Axis, Plot, PlotPoint, Series, Side } from './plot.ts';

/** A point of the plot, in percent from the top left. */
export type Spot = PlotPoint;

export interface Label {
  readonly x: number;
  readonly y: number;
  readonly side: Side;
  readonly lines: readonly { readonly text: string; readonly isName?: boolean }[];
}

const rounded = (value: number): number => Math.round(100 * value) / 100;

type Scale = (value: number) => number;

function scaleOf({ min, max }: Axis, range: [number, number]): Scale {
  const scale = scaleLinear([min, max], range);
  return (value) => rounded(scale(value));
}

export const across = ({ x }: Plot): Scale => scaleOf(x, [0, 100]);
export const down = ({ y }: Plot): Scale => scaleOf(y, [100, 0]);

export function spotsOf({ points }: Series, plot: Plot): Spot[] {
  const [x, y] = [across(plot), down(plot)];
  return points.map(({ range, ...point }) => ({
    ...point,
    x: x(point.x),
    y: y(point.y),
    range: range && { ...range, low: y(range.low), high: y(range.high) },
  }));
}

const through = line<Spot>(
  ({ x }) => x,
  ({ y }) => y,
);

const between = area<Spot>(
  ({ x }) => x,
  ({ y, range }) => range?.low ?? y,
  ({ y, range }) => range?.high ?? y,
);

const under = area<Spot>(
  ({ x }) => x,
  100,
  ({ y }) => y,
);

/** A line is solid only between two counts. */
export function pathsOf(spots: readonly Spot[]): Record<'solid' | 'dashed' | 'band' | 'ground', string> {
  const steps = pairs(spots).filter(([, to]) => !to.isAfterGap);
  const isDashed = (step: Spot[]): boolean => step.some(({ mark }) => mark);
  return {
    solid: steps.map((step) => (isDashed(step) ? '' : through(step))).join(''),
    dashed: steps.map((step) => (isDashed(step) ? through(step) : '')).join(''),
    ground: steps.map((step) => under(step)).join(''),
    band: steps.map((step) => between(step)).join(''),
  };
}

/** The points' own labels, and one for each kind of mark. A `name` joins the last point's. */
export function labelsOf(spots: readonly Spot[], { marks, isSplit }: Plot, name?: string): Label[] {
  const own = spots.flatMap(({ x, y, label, labelSide: side = 'above' }, i): Label[] => {
    const lines = [
      ...(name && i === spots.length - 1 ? [{ text: name, isName: true }] : []),
      ...(label ? [{ text: label }] : []),
    ];
    return lines.length > 0 ? [{ x, y, side, lines }] : [];
  });
  const kinds = Object.entries(marks ?? {}).flatMap(([kind, text]): Label[] => {
    const marked = spots.filter(({ mark }) => mark === kind);
    if (marked.length === 0) return [];
    // A small frame has room for the words only if they run back from the end.
    const { x, y } = marked[isSplit ? marked.length - 1 : (marked.length - 1) >> 1];
    return [{ x, y, side: x > (isSplit ? 50 : 72) ? 'below' : 'right', lines: [{ text }] }];
  });
  return [...own, ...kinds];
}

const FIRST_CHINESE = '\u2e80';

function signWidth(sign: string): number {
  if (sign >= FIRST_CHINESE) return 1;
  if (sign === '.' || sign === ',') return 0.3;
  return /\p{No}/u.test(sign) ? 0.42 : 0.58;
}

/** Roughly, in em. A label may have several lines. */
export const widthOf = (label: string | readonly string[]): number =>
  Math.max(...[label].flat().map((text) => sum([...text], signWidth)));

/** Every tick, or every second or third, whichever first fits an axis this many em long. */
export function ticksThatFit({ ticks, min, max }: Axis, length: number): Axis['ticks'] {
  for (let step = 1; ; step++) {
    const kept = ticks.filter((_, i) => i % step === 0);
    const fits = pairs(kept).every(
      ([a, b]) => (length * (b.at - a.at)) / (max - min) > (widthOf(a.label) + widthOf(b.label)) / 2 + 0.2,
    );
    if (fits) return kept;
  }
}
