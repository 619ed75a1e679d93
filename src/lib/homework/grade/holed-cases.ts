// The cases with holes that a seed stands for.

import {
  CLOCKWISE,
  COUNTERCLOCKWISE,
  DEFAULTS,
  Machine,
  reasonAgainst,
  rectangleOf,
  traitsOf,
  type Size,
  type Work,
} from '../../engine/index.ts';
import { isFair, isSmall, isTrap, suitsAnySearch } from './fairness.ts';
import { holedBoards, type BoardDrawing } from './holed-boards.ts';
import { keyOf, type Case, type CaseRequest } from './request.ts';

/** `large` is quick only for the named search, and the other kinds for any. A `weak-trap` is a trap in two orders. */
type Kind = 'tour' | 'trap' | 'weak-trap' | 'none' | 'large';

/** One case, on a board that may be either way round. */
type Slot = readonly [kind: Kind, rows: number, cols: number, holes: number];

const SMALL: readonly Slot[] = [
  ['tour', 4, 5, 2],
  ['tour', 5, 5, 3],
  ['tour', 4, 6, 3],
  ['tour', 5, 6, 6],
  ['trap', 4, 7, 4],
  ['none', 5, 5, 4],
];

const LARGE: readonly Slot[] = [
  ['large', 6, 6, 4],
  ['large', 7, 8, 4],
  ['large', 8, 8, 6],
  ['large', 10, 10, 8],
];

/** How many boards are searched for one case. A large one takes far longer, and is left out if none is quick. */
const MOST_TRIED = { small: 2000, large: 40 };

function slotsFor(request: CaseRequest): Slot[] {
  const { board, strategy, squaresOnly } = request;
  if (!board) {
    const slots = [...SMALL, ...(strategy ? LARGE : [])];
    return squaresOnly ? slots.map(squared) : slots;
  }
  const { rows, cols } = board;
  const area = rows * cols;
  if (suitsAnySearch(request))
    return SMALL.map(([kind]) => [kind, rows, cols, Math.max(area - 24, Math.ceil(area / 10))]);
  return SMALL.map(() => ['large', rows, cols, Math.max(4, Math.min(Math.round(area / 12), 12))]);
}

const squared = ([kind, , cols, holes]: Slot): Slot =>
  kind === 'large' ? [kind, cols, cols, holes] : [kind, 5, 5, Math.min(holes, 4)];

function* suits(trial: Case, kind: Kind, request: CaseRequest): Work<boolean, void> {
  if (kind === 'large') return yield* isFair(trial, true, request);
  const { strategy } = request;
  const isGreedy = strategy && !traitsOf({ strategy }).backtracks;
  // Few boards are traps, and that is the quicker test.
  if (!isGreedy && kind === 'trap' && !isTrap(trial)) return false;
  if (!isGreedy && kind === 'weak-trap' && !isTrap(trial, [CLOCKWISE, COUNTERCLOCKWISE])) return false;
  if (!isSmall(trial)) return false;
  const hasTour = new Machine({ ...DEFAULTS, ...trial, strategy: 'dfs' }).finish() === 'tour';
  // Where the whole rectangle has no tour either, a program that skips the holes would be right.
  if (kind === 'none')
    return !hasTour && !reasonAgainst({ ...rectangleOf(trial), start: trial.start, closed: false });
  return hasTour && (!isGreedy || (yield* isFair(trial, true, request)));
}

function* firstOfKind(
  kind: Kind,
  drawing: BoardDrawing,
  request: CaseRequest,
  taken: ReadonlyMap<string, Case>,
): Work<Case | null, void> {
  let left = MOST_TRIED[kind === 'large' ? 'large' : 'small'];
  for (const trial of holedBoards(drawing)) {
    if (left-- === 0) break;
    yield;
    if (!taken.has(keyOf(trial)) && (yield* suits(trial, kind, request))) return trial;
  }
  return null;
}

/** Empty if a given board has no case with a tour that the search is sure to finish soon. */
export function* holedCasesFor(request: CaseRequest): Work<Case[], void> {
  const { seed, board, cornerOnly } = request;
  const cases = new Map<string, Case>();
  let hasTour = false;
  for (const [index, [kind, rows, cols, holes]] of slotsFor(request).entries()) {
    const sizes: Size[] = board
      ? [rectangleOf(board)]
      : [
          { rows, cols },
          { rows: cols, cols: rows },
        ];
    const drawing = { seed, name: `case ${index}`, sizes, holes, cornerOnly };
    let trial = yield* firstOfKind(kind, drawing, request, cases);
    // A given board may have no trap for every order.
    if (kind === 'trap') trial ??= yield* firstOfKind('weak-trap', drawing, request, cases);
    if (!trial) continue;
    cases.set(keyOf(trial), trial);
    hasTour ||= kind !== 'none';
  }
  return hasTour ? [...cases.values()] : [];
}
