// What may fairly be asked of a correct program.

import type { Order } from '../../../engine/board/moves.ts';
import { Machine } from '../../../engine/search/machine.ts';
import { DEFAULTS } from '../../../engine/search/rules.ts';
import { traitsOf } from '../../../engine/search/strategies.ts';
import { mapProgress, type Work } from '../../../engine/work.ts';
import { costOf } from '../../check/core/diagnosis/cost.ts';
import { COMMON_ORDERS } from '../../check/core/diagnosis/precedence.ts';
import type { Case, CaseRequest } from './request.ts';

/** About a second in Python. */
const MOST_PLACEMENTS = { plain: 400_000, sorted: 100_000 };

/** Whether the search soon gives the right answer: in its order or, if that is open, in every common one. */
export function* isFair(
  trial: Case,
  hasTour: boolean,
  { strategy, order }: Pick<CaseRequest, 'strategy' | 'order'>,
  patience = 1,
): Work<boolean, void> {
  if (!strategy) return true;
  const { sort, backtracks } = traitsOf({ strategy });
  for (const each of order ? [order] : COMMON_ORDERS) {
    const limit = patience * MOST_PLACEMENTS[sort ? 'sorted' : 'plain'];
    const run = yield* mapProgress(costOf(trial, { strategy, order: each }, limit), () => {});
    if (run?.cost.outcome !== (hasTour ? 'tour' : backtracks ? 'exhausted' : 'stuck')) return false;
  }
  return true;
}

/** Whether any search, in any order, ends soon: the whole tree is small. */
export const isSmall = (trial: Case): boolean =>
  new Machine({
    ...DEFAULTS,
    ...trial,
    strategy: 'dfs',
    tour: Infinity,
    limit: MOST_PLACEMENTS.sorted,
  }).finish() === 'exhausted';

/** A tour that even the heuristic must backtrack for, in each of these orders. So a broken undo cannot pass. */
export const isTrap = (trial: Case, orders: readonly Order[] = COMMON_ORDERS): boolean =>
  orders.every(
    (order) => new Machine({ ...DEFAULTS, ...trial, strategy: 'greedy', order }).finish() === 'stuck',
  );
