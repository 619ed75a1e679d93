// The cases that a seed stands for. Teachers hand seeds out, so a seed must always give the same ones.

import { areaOf, coordinatesOf, type Coordinates, type Size } from '../../../engine/board/board.ts';
import type { Order } from '../../../engine/board/moves.ts';
import { Machine } from '../../../engine/search/machine.ts';
import { seededHash } from '../../../engine/search/random.ts';
import { DEFAULTS } from '../../../engine/search/rules.ts';
import { traitsOf, type NamedStrategy } from '../../../engine/search/strategies.ts';
import { reasonAgainst } from '../../../engine/solve/verdict.ts';
import { mapProgress, type Work } from '../../../engine/work.ts';
import { costOf } from '../../check/core/diagnosis/cost.ts';
import { COMMON_ORDERS } from '../../check/core/diagnosis/precedence.ts';

export interface Case extends Size {
  readonly start: Coordinates;
}

export interface CaseRequest {
  /** Any text, such as a student number. */
  readonly seed: string;
  /** With a strategy, larger boards are added. */
  readonly strategy: NamedStrategy | null;
  readonly order: Order | null;
  /** For a program that reads one side, or has its board built in, or always starts in the first corner. */
  readonly squaresOnly?: boolean;
  readonly board?: Size | null;
  readonly cornerOnly?: boolean;
}

/** One case: from one of these boards, either way round, with a start that has a tour, or none, or is a trap. */
type Slot = readonly [kind: 'tour' | 'trap' | 'none', ...boards: string[]];

/** No search on these boards makes more than 87,777 placements, since that is their largest whole tree. */
const SMALL: readonly Slot[] = [
  ['tour', '3x4'],
  ['tour', '4x5'],
  ['tour', '3x7'],
  ['trap', '3x8'],
  ['tour', '4x5', '3x7'],
  ['none', '3x4', '4x5'],
  ['none', '3x7', '3x8'],
  ['none', '3x3', '3x5', '3x6', '4x4'],
  ['none', '1x2', '1x5', '2x2', '2x3', '2x7'],
  ['tour', '1x1'],
];

/** The smallest square board with a tour has trees of up to 1,829,421 placements. */
const SQUARE: readonly Slot[] = [
  ['tour', '5x5'],
  ['tour', '5x5'],
  ['tour', '5x5'],
  ['none', '4x4'],
  ['none', '3x3'],
  ['none', '2x2'],
  ['tour', '1x1'],
];

/** From the smallest to the largest. A search gets the largest few on which it has a quick start. */
const LARGE = '3x9 4x6 3x10 5x5 5x6 4x8 6x6 5x7 6x7 7x7 6x8 8x8 10x9 10x10 12x12 13x17 16x16 20x20'.split(
  ' ',
);
const LARGE_CASES = 6;
const CASES_ON_ONE_BOARD = 10;
const STARTS_TRIED = 24;
/** About a second in Python. */
const MOST_PLACEMENTS = { plain: 400_000, sorted: 100_000 };
/** A built-in board with no such start gets this many times more: plain search on the chessboard needs it. */
const PATIENCE = 25;
/** Up to 5x5, any correct search ends within seconds. */
const SMALL_AREA = 25;

const sizeOf = (name: string): Size => {
  const [rows, cols] = name.split('x').map(Number);
  return { rows, cols };
};

const hasTour = (trial: Case): boolean => !reasonAgainst({ ...trial, closed: false });

/** A tour that even the heuristic must backtrack for, in every common order. So a broken undo cannot pass. */
const isTrap = (trial: Case): boolean =>
  COMMON_ORDERS.every(
    (order) => new Machine({ ...DEFAULTS, ...trial, strategy: 'greedy', order }).finish() === 'stuck',
  );

const keyOf = ({ rows, cols, start }: Case): string => `${rows} ${cols} ${start}`;

/** Every case of these boards, in a sequence that the seed and the slot fix. */
function shuffled(sizes: readonly Size[], { seed, cornerOnly }: CaseRequest, slot: number): Case[] {
  const hash = [...seed.normalize('NFKC').trim()].reduce(
    (sum, mark) => seededHash(sum, mark.codePointAt(0) ?? 0, 0),
    0,
  );
  return sizes
    .flatMap((size) =>
      Array.from({ length: cornerOnly ? 1 : areaOf(size) }, (_, square) => ({
        ...size,
        start: coordinatesOf(size, square),
      })),
    )
    .map((trial, index) => ({ trial, rank: seededHash(hash, index, slot + 1) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ trial }) => trial);
}

const eitherWay = (names: readonly string[]): Size[] =>
  names.map(sizeOf).flatMap(({ rows, cols }) =>
    rows === cols
      ? [{ rows, cols }]
      : [
          { rows, cols },
          { rows: cols, cols: rows },
        ],
  );

/** Whether the search soon gives the right answer: in its order or, if that is open, in every common one. */
function* isFair(trial: Case, { strategy, order }: CaseRequest, patience: number): Work<boolean, void> {
  if (!strategy) return true;
  const { sort, backtracks } = traitsOf({ strategy });
  for (const each of order ? [order] : COMMON_ORDERS) {
    const limit = patience * MOST_PLACEMENTS[sort ? 'sorted' : 'plain'];
    const run = yield* mapProgress(costOf(trial, { strategy, order: each }, limit), () => {});
    if (run?.cost.outcome !== (hasTour(trial) ? 'tour' : backtracks ? 'exhausted' : 'stuck')) return false;
  }
  return true;
}

function* fairAmong(
  trials: readonly Case[],
  request: CaseRequest,
  most: number,
  patience = 1,
): Work<Case[], void> {
  const fair: Case[] = [];
  for (const trial of trials)
    if (fair.length < most && (yield* isFair(trial, request, patience))) fair.push(trial);
  return fair;
}

/** Empty if a given board has no start that the search is sure to finish soon. */
export function* casesFor(request: CaseRequest): Work<Case[], void> {
  const { board, strategy, squaresOnly } = request;
  if (board) {
    const trials = strategy || areaOf(board) <= SMALL_AREA ? shuffled([board], request, 0) : [];
    const tried = trials.slice(0, 4 * STARTS_TRIED);
    const quick = yield* fairAmong(tried, request, CASES_ON_ONE_BOARD);
    return quick.length > 0 || !request.order
      ? quick
      : yield* fairAmong(tried, request, CASES_ON_ONE_BOARD, PATIENCE);
  }
  const cases = new Map<string, Case>();
  const isNew = (trial: Case): boolean => !cases.has(keyOf(trial));
  for (const [slot, [kind, ...names]] of (squaresOnly ? SQUARE : SMALL).entries()) {
    const trials = shuffled(eitherWay(names), request, slot).filter(
      (trial) => hasTour(trial) === (kind !== 'none') && isNew(trial),
    );
    // These are quick in any order. But a search that never backtracks may not find their tours.
    const isGreedy = strategy && !traitsOf({ strategy }).backtracks;
    const [trial] = isGreedy
      ? yield* fairAmong(trials, request, 1)
      : [(kind === 'trap' && trials.find(isTrap)) || trials[0]];
    if (trial) cases.set(keyOf(trial), trial);
  }
  const large: Case[] = [];
  for (const [slot, name] of strategy ? [...LARGE.entries()].reverse() : []) {
    const sizes = eitherWay([name]).filter(({ rows, cols }) => rows === cols || !squaresOnly);
    const trials = shuffled(sizes, request, SMALL.length + slot).filter(
      (trial) => hasTour(trial) && isNew(trial),
    );
    if (large.length < LARGE_CASES)
      large.unshift(...(yield* fairAmong(trials.slice(0, STARTS_TRIED), request, 1)));
  }
  return [...cases.values(), ...large];
}
