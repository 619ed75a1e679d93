import type { Coordinates, Size } from '../../../../engine/board/board.ts';
import { Machine } from '../../../../engine/search/machine.ts';
import { LONGEST_SIDE } from '../../../../engine/search/padded-board.ts';
import { DEFAULTS, usesDegrees, type Counters, type Outcome } from '../../../../engine/search/rules.ts';
import type { Method } from './choices.ts';
import { RANKING_COST, run, type Work } from './work.ts';

export interface Task extends Size {
  readonly start: Coordinates;
}

/** With the outcome `limit`, the counters are only lower bounds. */
export interface Cost extends Counters {
  readonly outcome: Outcome;
}

/** A limit that takes every strategy about as long. */
export const limitFor = ({ strategy }: Pick<Method, 'strategy'>): number =>
  DEFAULTS.limit / (usesDegrees(strategy) ? RANKING_COST : 1);

/** Runs the method. Null if the board is too large to search. */
export function* costOf(
  { rows, cols, start }: Task,
  { strategy, order }: Method,
  limit: number,
): Work<{ cost: Cost; path: Uint16Array } | null> {
  if (Math.max(rows, cols) > LONGEST_SIDE) return null;
  const machine = new Machine({ ...DEFAULTS, rows, cols, start, strategy, order, limit });
  const outcome = yield* run(machine);
  return { cost: { outcome, ...machine.counters }, path: machine.squares };
}
