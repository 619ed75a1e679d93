// Holds what a program printed to what was set.

import { tourLengthOf, type Coordinates, type Shape, type Square } from '../../../engine/board/board.ts';
import type { Order } from '../../../engine/board/moves.ts';
import { LONGEST_SIDE } from '../../../engine/search/padded-board.ts';
import type { NamedStrategy } from '../../../engine/search/strategies.ts';
import { finish } from '../../../engine/work.ts';
import { OUR_CONVENTION, type Convention } from '../../../text/convention.ts';
import { TourOrders } from './diagnosis/orders.ts';
import { TAUGHT_STRATEGIES } from './diagnosis/origin.ts';
import { existenceOf, type CaseExistence } from './existence.ts';
import { isSameSize, transposed } from './reader/holes.ts';
import { asOneShort, mayBeOneShort } from './reader/lone-zero.ts';
import { isTour, pathOf, type CheckedTour, type CheckResult, type Reading } from './reader/result.ts';
import { saysNoTour } from './statements.ts';

/** Null leaves a term open. The start and the holes are in our own convention. */
export interface Assignment extends Shape, Convention {
  readonly start: Coordinates | null;
  readonly closed: boolean;
  readonly strategy: NamedStrategy | null;
  readonly order: Order | null;
}

export const OPEN_TERMS: Omit<Assignment, keyof Shape> = {
  ...OUR_CONVENTION,
  start: null,
  closed: false,
  strategy: null,
  order: null,
};

/** How a correct tour stands to the terms, from the nearest to the farthest. */
const STANDINGS = [
  'as-assigned',
  'search-not-checked',
  'other-search',
  'not-closed',
  'wrong-start',
  'wrong-holes',
  'wrong-board',
] as const;
type Standing = (typeof STANDINGS)[number];

export type AssessmentReason =
  | Standing
  | 'rightly-impossible'
  | 'wrongly-impossible'
  | 'impossible-not-said'
  | 'undecided'
  | 'invalid'
  | 'incomplete'
  | 'ambiguous'
  | 'no-tour';

export interface Assessment {
  readonly passes: boolean;
  readonly reason: AssessmentReason;
  /** The index of the tour that the reason is about. */
  readonly deciding?: number;
}

const PASSING: readonly AssessmentReason[] = ['as-assigned', 'search-not-checked', 'rightly-impossible'];

/** Each takes proofs, and a program that prints every tour prints thousands. A search's own tour is its first. */
const MOST_TRACED_TO_A_SEARCH = 8;

/** With holes this takes a search, and a whole class's files are held to one assignment. */
const decided = new WeakMap<Assignment, CaseExistence>();

export function existenceFor(assignment: Assignment): CaseExistence {
  const existence = decided.get(assignment) ?? finish(existenceOf(assignment));
  decided.set(assignment, existence);
  return existence;
}

/** The same, where a reason has already decided it. So it starts no search. */
export const knownExistence = (
  reason: AssessmentReason | undefined,
  assignment: Assignment,
): CaseExistence | undefined =>
  reason === 'rightly-impossible' || reason === 'impossible-not-said' ? existenceFor(assignment) : undefined;

/** A list of pairs, read again with each column first. A printed board has no such choice. */
function turned<Tour extends Omit<Reading, 'verdict'>>(tour: Tour): Tour {
  if (tour.form !== 'coordinates') return tour;
  const swap = ([row, column]: Coordinates): Coordinates => [column, row];
  const { rows, cols, holes, start, board, fault } = tour;
  return {
    ...tour,
    rows: cols,
    cols: rows,
    ...(holes && { holes: transposed(tour).holes }),
    start: swap(start),
    board: board[0].map((_, column) => board.map((row) => row[column])),
    notes: [...tour.notes, 'column-first'],
    ...(fault && {
      fault: { ...fault, from: fault.from && swap(fault.from), to: fault.to && swap(fault.to) },
    }),
  };
}

const withColumnsFirst = (result: CheckResult): CheckResult => ({
  ...result,
  tours: result.tours.map((tour) =>
    tour.verdict === 'ambiguous' ? { ...turned(tour), readings: tour.readings.map(turned) } : turned(tour),
  ),
});

/** Two readings of one board may differ in where it starts, and the assignment says which. */
function settled(tour: CheckedTour, assignment: Assignment): CheckedTour {
  if (mayBeOneShort(tour) && isSameSize(tour, assignment) && standingOf(tour, assignment) !== 'as-assigned') {
    const short = asOneShort(tour);
    if (String(short.start) === String(assignment.start)) return short;
  }
  if (
    tour.verdict !== 'ambiguous' ||
    tour.readings.some((reading) => standingOf(reading, assignment) === 'wrong-board')
  )
    return tour;
  const fitting = tour.readings.filter((reading) => standingOf(reading, assignment) !== 'wrong-start');
  return fitting.length === 1 ? fitting[0] : tour;
}

/** The tours as the assignment says that they are to be read. */
export function readAs(assignment: Assignment, printed: CheckResult): CheckResult {
  const result = assignment.columnFirst ? withColumnsFirst(printed) : printed;
  return { ...result, tours: result.tours.map((tour) => settled(tour, assignment)) };
}

function searchStanding(path: readonly Square[], assignment: Assignment): Standing {
  const { strategy, order, closed, rows, cols } = assignment;
  if (Math.max(rows, cols) > LONGEST_SIDE) return 'search-not-checked';
  const orders = new TourOrders(assignment, path, closed);
  let isRuledOut = true;
  for (const each of strategy ? [strategy] : TAUGHT_STRATEGIES) {
    const { count, isComplete } = finish(orders.fit(each, order ?? undefined));
    if (count > 0) return 'as-assigned';
    isRuledOut &&= isComplete;
  }
  return isRuledOut ? 'other-search' : 'search-not-checked';
}

function standingOf(tour: Reading, { rows, cols, holes = [], start, closed }: Assignment): Standing {
  if (tour.rows !== rows || tour.cols !== cols) return 'wrong-board';
  if (String(tour.holes ?? []) !== String(holes)) return 'wrong-holes';
  if (start && String(tour.start) !== String(start)) return 'wrong-start';
  return closed && tour.verdict !== 'closed' ? 'not-closed' : 'as-assigned';
}

function nearestTour(
  { tours }: CheckResult,
  assignment: Assignment,
): { reason: Standing; deciding: number } | null {
  let nearest = null;
  let traced = 0;
  for (const [deciding, tour] of tours.entries()) {
    // Knowing the board settles whether empty lines round a tour are squares. It does not excuse a fault.
    const readings = tour.verdict === 'ambiguous' ? tour.readings : [tour];
    const reading = readings.some(({ fault }) => fault) ? undefined : readings.find(isTour);
    if (!reading || (readings.length > 1 && standingOf(reading, assignment) === 'wrong-board')) continue;
    let reason = standingOf(reading, assignment);
    if (reason === 'as-assigned' && (assignment.strategy || assignment.order)) {
      if (++traced > MOST_TRACED_TO_A_SEARCH) continue;
      reason = searchStanding(pathOf(reading), assignment);
    }
    if (!nearest || STANDINGS.indexOf(reason) < STANDINGS.indexOf(nearest.reason))
      nearest = { reason, deciding };
    if (reason === 'as-assigned') break;
  }
  return nearest;
}

/** The reader takes no board of one square, which any digit could be. With the board known, one will do. */
const showsOneSquare = (text: string, assignment: Assignment): boolean =>
  tourLengthOf(assignment) === 1 && /(?<![\d-])[01](?!\d)|\ba1\b/i.test(text.replace(/^.*@.*$/gm, ''));

/** The first path on the assigned rectangle that enters a hole. It may look unfinished only because its own holes are others. */
function enteringHole(
  { tours }: CheckResult,
  { rows, cols, holes = [] }: Assignment,
): Omit<Assessment, 'passes'> | null {
  const deciding = tours.findIndex(
    (tour) =>
      tour.rows === rows &&
      tour.cols === cols &&
      holes.some(([row, column]) => tour.board[row - 1][column - 1] > 0),
  );
  return deciding < 0 ? null : { reason: 'wrong-holes', deciding };
}

function reasonFor(result: CheckResult, text: string, assignment: Assignment): Omit<Assessment, 'passes'> {
  const first = (reason: 'invalid' | 'ambiguous' | 'incomplete'): Omit<Assessment, 'passes'> | null => {
    const deciding = result.tours.findIndex(({ verdict }) => verdict === reason);
    return deciding < 0 ? null : { reason, deciding };
  };
  const shown = first('invalid') ?? nearestTour(result, assignment);
  if (shown) return shown;
  const saysNone = saysNoTour(text);
  const { exists } = existenceFor(assignment);
  if (saysNone)
    return { reason: exists === null ? 'undecided' : exists ? 'wrongly-impossible' : 'rightly-impossible' };
  const entering = enteringHole(result, assignment);
  if (entering) return entering;
  if (exists === false) return { reason: 'impossible-not-said' };
  return (
    first('ambiguous') ??
    first('incomplete') ?? { reason: showsOneSquare(text, assignment) ? 'as-assigned' : 'no-tour' }
  );
}

export function assess(result: CheckResult, text: string, assignment: Assignment): Assessment {
  const found = reasonFor(result, text, assignment);
  return { passes: PASSING.includes(found.reason), ...found };
}
