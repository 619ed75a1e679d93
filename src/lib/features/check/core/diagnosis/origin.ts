// Which textbook search produces a given tour.
//
// A search returns the first tour in its own ordering. So it is the origin only if running it gives this tour,
// and it is ruled out by any tour that it would meet sooner, whichever search found that one.

import { areaOf, coordinatesOf, type Size, type Square } from '../../../../engine/board/board.ts';
import { CLOCKWISE, COUNTERCLOCKWISE, type Order } from '../../../../engine/board/moves.ts';
import { Machine } from '../../../../engine/search/machine.ts';
import { searchToEnd } from '../../../../engine/search/pace.ts';
import { LONGEST_SIDE } from '../../../../engine/search/padded-board.ts';
import { DEFAULTS, type Counters } from '../../../../engine/search/rules.ts';
import type { Work } from '../../../../engine/work.ts';
import { PathChoices, type Method } from './choices.ts';
import { weightOf } from './cost.ts';

/** The 16 clockwise and counterclockwise orders, with the two usual ones first. */
export const COMMON_ORDERS: readonly Order[] = [...CLOCKWISE].flatMap((_, turn) =>
  [CLOCKWISE, COUNTERCLOCKWISE].map((order) => order.slice(turn) + order.slice(0, turn)),
);

const METHODS: readonly Method[] = (['warnsdorff', 'dfs'] as const).flatMap((strategy) =>
  COMMON_ORDERS.map((order) => ({ strategy, order })),
);

export interface Origin {
  /** `none` is proved for every method tried; `undetermined` proves nothing. */
  readonly verdict: 'produced' | 'none' | 'undetermined';
  /** The methods that were run and gave this very tour, with what their counters read. */
  readonly matches: readonly (Method & Counters)[];
  /** Those neither confirmed nor ruled out within the budget. None is tried on too large a board. */
  readonly undecided: readonly Method[];
}

/** In plain placements. A third of it covers both usual orders from the corner of 7x7 and of 8x8. */
export const BUDGET = 36_000_000;
const QUICK_TRY_PLACEMENTS = 2000;

/** `tour` must be a complete, legal tour. */
export function* originOf(size: Size, tour: ArrayLike<Square>, budget = BUDGET): Work<Origin> {
  if (Math.max(size.rows, size.cols) > LONGEST_SIDE) {
    return { verdict: 'undetermined', matches: [], undecided: [] };
  }
  const choices = new PathChoices(size, tour);
  const puzzle = { ...DEFAULTS, rows: size.rows, cols: size.cols, start: coordinatesOf(size, tour[0]) };
  const open = new Set(METHODS);
  const counters = new Map<Method, Counters>();

  function* attempt(method: Method, limit: number): Work<number> {
    const machine = new Machine({ ...puzzle, ...method, limit });
    if ((yield* searchToEnd(machine)) !== 'tour') return machine.state.placements;
    const found = machine.squares;
    const level = choices.partingFrom(found);
    open.delete(method);
    if (level === null) counters.set(method, machine.counters);
    else {
      for (const other of open) {
        const targets = choices.targets(level, other);
        if (targets.indexOf(found[level + 1]) < targets.indexOf(tour[level + 1])) open.delete(other);
      }
    }
    return machine.state.placements;
  }

  for (const method of METHODS)
    if (open.has(method)) yield* attempt(method, areaOf(size) + QUICK_TRY_PLACEMENTS);

  // The longer a tour keeps to a method's first choices, the likelier that method is.
  const promising = [];
  for (const method of open) {
    promising.push({ method, agreement: choices.firstDetour(method) ?? tour.length });
    yield 0;
  }
  let left = budget;
  for (const { method } of promising.sort((a, b) => b.agreement - a.agreement)) {
    const cost = weightOf(method);
    const limit = Math.floor(Math.min(left, budget / 3) / cost);
    if (open.has(method) && limit > 0) left -= cost * (yield* attempt(method, limit));
  }

  const matches = METHODS.flatMap((method) => {
    const counted = counters.get(method);
    return counted ? [{ ...method, ...counted }] : [];
  });
  const verdict = matches.length > 0 ? 'produced' : open.size > 0 ? 'undetermined' : 'none';
  return { verdict, matches, undecided: [...open] };
}
