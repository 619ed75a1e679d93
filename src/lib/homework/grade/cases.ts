// The cases that a seed stands for. Teachers hand seeds out, so a seed must always give the same ones.

import {
  areaOf,
  coordinatesOf,
  reasonAgainst,
  rectangleOf,
  seededHash,
  traitsOf,
  type Size,
  type Work,
} from '../../engine/index.ts';
import { isFair, isTrap } from './fairness.ts';
import { holedCasesFor } from './holed-cases.ts';
import { hashOf, keyOf, type Case, type CaseRequest } from './request.ts';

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
export const CASES_ON_ONE_BOARD = 10;
const STARTS_TRIED = 24;
/** A built-in board with no such start gets this many times more: plain search on the chessboard needs it. */
export const PATIENCE = 25;

const sizeOf = (name: string): Size => {
  const [rows, cols] = name.split('x').map(Number);
  return { rows, cols };
};

type WholeCase = Case & Size;

const hasTour = (trial: WholeCase): boolean => !reasonAgainst({ ...trial, closed: false });

/** Every case of these boards, in a sequence that the seed and the slot fix. */
function shuffled(sizes: readonly Size[], { seed, cornerOnly }: CaseRequest, slot: number): WholeCase[] {
  const hash = hashOf(seed);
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

function* fairAmong(
  trials: readonly WholeCase[],
  request: CaseRequest,
  most: number,
  patience = 1,
): Work<Case[], void> {
  const fair: Case[] = [];
  for (const trial of trials)
    if (fair.length < most && (yield* isFair(trial, hasTour(trial), request, patience))) fair.push(trial);
  return fair;
}

/** Empty if a given board has no start that the search is sure to finish soon. */
export function* casesFor(request: CaseRequest): Work<Case[], void> {
  if (request.withHoles) return yield* holedCasesFor(request);
  const { board, strategy, squaresOnly } = request;
  if (board) {
    const tried = shuffled([rectangleOf(board)], request, 0).slice(0, 4 * STARTS_TRIED);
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
      : [(kind === 'trap' && trials.find((each) => isTrap(each))) || trials[0]];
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
