// What may fairly be asked of a correct program.

import {
  areaOf,
  DEFAULTS,
  Machine,
  mapProgress,
  rectangleOf,
  traitsOf,
  type NamedStrategy,
  type Order,
  type Work,
} from '../../engine/index.ts';
import { costOf } from '../diagnosis/cost.ts';
import { COMMON_ORDERS } from '../diagnosis/precedence.ts';
import type { Case, CaseRequest } from './request.ts';

/** About a second in Python. */
const MOST_PLACEMENTS = { plain: 400_000, sorted: 100_000 };

/** Up to these many squares, any correct search ends within a minute. Holes make a tree smaller. */
const SMALL_AREA = { whole: 25, holed: 30 };

/** Whether a built-in board is small enough to be set for any search. */
export const suitsAnySearch = ({ board, withHoles }: CaseRequest): boolean =>
  !board || areaOf(rectangleOf(board)) <= SMALL_AREA[withHoles ? 'holed' : 'whole'];

/** The search that the cases must be quick for. On a large board that is the heuristic, unless one is named. */
const pacingStrategyOf = (request: CaseRequest): NamedStrategy | null =>
  request.strategy ?? (suitsAnySearch(request) ? null : 'warnsdorff');

/** The most placements that the pacing search, or else plain search, makes in its order or in any common one. */
export function* mostPlacementsOn(trial: Case, request: CaseRequest, limit: number): Work<number, void> {
  const strategy = pacingStrategyOf(request) ?? 'dfs';
  let most = 0;
  for (const order of request.order ? [request.order] : COMMON_ORDERS) {
    const run = yield* mapProgress(costOf(trial, { strategy, order }, limit), () => {});
    most = Math.max(most, run?.cost.placements ?? 0);
    // With no tour, every order searches the same tree.
    if (run?.cost.outcome !== 'tour') break;
  }
  return most;
}

/** Whether the search soon gives the right answer: in its order or, if that is open, in every common one. */
export function* isFair(
  trial: Case,
  hasTour: boolean,
  request: CaseRequest,
  patience = 1,
): Work<boolean, void> {
  const [strategy, { order }] = [pacingStrategyOf(request), request];
  if (!strategy) return true;
  const { sort, backtracks } = traitsOf({ strategy });
  for (const each of order ? [order] : COMMON_ORDERS) {
    const limit = patience * MOST_PLACEMENTS[sort ? 'sorted' : 'plain'];
    const run = yield* mapProgress(costOf(trial, { strategy, order: each }, limit), () => {});
    if (run?.cost.outcome !== (hasTour ? 'tour' : backtracks ? 'exhausted' : 'stuck')) return false;
  }
  return true;
}

/** The placements of the whole tree, which no search in any order exceeds. Null if they are many. */
export function smallTreeOf(trial: Case): number | null {
  const limit = MOST_PLACEMENTS.sorted;
  const machine = new Machine({ ...DEFAULTS, ...trial, strategy: 'dfs', tour: Infinity, limit });
  return machine.finish() === 'exhausted' ? machine.counters.placements : null;
}

export const isSmall = (trial: Case): boolean => smallTreeOf(trial) !== null;

/** Whether every program that does as it was asked ends soon. With no order, an unusual one may be unlucky. */
export const isQuickForAll = (trial: Case, { strategy, order }: CaseRequest): boolean =>
  !!(strategy && order) || areaOf(rectangleOf(trial)) <= SMALL_AREA.whole || isSmall(trial);

/** A tour that even the heuristic must backtrack for, in each of these orders. So a broken undo cannot pass. */
export const isTrap = (trial: Case, orders: readonly Order[] = COMMON_ORDERS): boolean =>
  orders.every(
    (order) => new Machine({ ...DEFAULTS, ...trial, strategy: 'greedy', order }).finish() === 'stuck',
  );
