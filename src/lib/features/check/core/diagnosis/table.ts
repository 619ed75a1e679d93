// "Is my program wrong, or only slow?", answered from its table of moves.

import { COLUMN_CHANGE, MOVES, ROW_CHANGE, type Move, type Order } from '../../../../engine/board/moves.ts';
import type { RunResult } from '../../../../engine/search/rules.ts';
import type { Strategy } from '../../../../engine/search/strategies.ts';
import { reasonAgainst, type Reason } from '../../../../engine/solve/verdict.ts';
import type { Work } from '../../../../engine/work.ts';
import { costOf, limitFor, type Assignment } from './cost.ts';

export type Offset = readonly [rowChange: number, columnChange: number];

/** Entries are counted from 1. */
export type Flaw =
  | { readonly kind: 'not-a-move'; readonly entry: number; readonly offset: Offset }
  | { readonly kind: 'repeated'; readonly entry: number; readonly offset: Offset; readonly earlier: number }
  | { readonly kind: 'missing'; readonly offset: Offset };

export interface TableVerdict {
  /** Null if the table has flaws. */
  readonly order: Order | null;
  readonly flaws: readonly Flaw[];
}

const offsetOf = (move: Move): Offset => [ROW_CHANGE[move], COLUMN_CHANGE[move]];

/** For a program whose first index is the column. */
export const swapped = (offsets: readonly Offset[]): Offset[] =>
  offsets.map(([row, column]) => [column, row]);

/** A table is legal when it holds each of the eight moves once. */
export function judgeTable(offsets: readonly Offset[]): TableVerdict {
  const entries = new Map<Move, number>();
  const flaws: Flaw[] = [];
  offsets.forEach((offset, i) => {
    const move = MOVES.find((other) => ROW_CHANGE[other] === offset[0] && COLUMN_CHANGE[other] === offset[1]);
    const earlier = entries.get(move ?? 0);
    if (!move) flaws.push({ kind: 'not-a-move', entry: i + 1, offset });
    else if (earlier) flaws.push({ kind: 'repeated', entry: i + 1, offset, earlier });
    else entries.set(move, i + 1);
  });
  for (const move of MOVES) if (!entries.has(move)) flaws.push({ kind: 'missing', offset: offsetOf(move) });
  return { order: flaws.length === 0 ? [...entries.keys()].join('') : null, flaws };
}

export interface Prognosis extends TableVerdict {
  /** Why there is no tour from this start, or null if there is one. */
  readonly reason: Reason | null;
  /** Null if the table has flaws or the board is too large to search. */
  readonly cost: RunResult | null;
}

export function* prognosisOf(
  offsets: readonly Offset[],
  assignment: Assignment,
  strategy: Strategy = 'dfs',
  limit = limitFor({ strategy }),
): Work<Prognosis> {
  const { order, flaws } = judgeTable(offsets);
  const searched = order === null ? null : yield* costOf(assignment, { strategy, order }, limit);
  return {
    order,
    flaws,
    reason: reasonAgainst({ ...assignment, closed: false }),
    cost: searched?.cost ?? null,
  };
}
