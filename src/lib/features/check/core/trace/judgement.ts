// The verdict on a trace. A text can be read in several ways, and a program is accused only if none is correct.

import {
  tourLengthOf,
  contains,
  coordinatesOf,
  isRectangle,
  type Coordinates,
  type Shape,
} from '../../../../engine/board/board.ts';
import { moveBetween } from '../../../../engine/board/moves.ts';
import type { Work } from '../../../../engine/work.ts';
import { checkTours } from '../reader/check.ts';
import { isSameSize } from '../reader/holes.ts';
import { mayBeOneShort } from '../reader/lone-zero.ts';
import { isTour, pathOf, type CheckedTour } from '../reader/result.ts';
import { mentionsClosedTour, saysNoTour } from '../statements.ts';
import { countedFromOne, insert, readTrace, type Entries } from './entries.ts';
import { everHolds, withEachStart, withoutEchoes, withoutLeavings, withoutRefused } from './misplaced.ts';
import type { Misstep } from './misstep.ts';
import { replay, type Replayed, type Terms } from './replay.ts';

export interface TracedRun extends Shape {
  /** The program finished by itself. */
  readonly ended?: boolean;
  /** It looks for a closed tour. */
  readonly closed?: boolean;
  /** It prints the column before the row. */
  readonly columnFirst?: boolean;
  /** It said that there is no tour, in whatever words. */
  readonly saysNone?: boolean;
  /** The start that it was given, if that is known. */
  readonly start?: Coordinates | null;
}

export type TraceVerdict = 'sound' | 'unfinished' | 'faulty';

/** What was set aside or supplied, because the tracing line stands in the wrong place. */
export type Mend = 'echoes' | 'leavings' | 'refused' | 'start' | 'last';

const TIDYINGS: readonly (readonly [Mend, (entries: Entries, size: Shape) => Entries | null])[] = [
  ['leavings', withoutLeavings],
  ['echoes', withoutEchoes],
  ['refused', withoutRefused],
];

interface Mended extends Replayed {
  readonly placements: number;
  readonly mend: Mend | null;
  /** The board that it printed is no tour: its lone 0 is a free square. */
  readonly printedOneShort?: 'proved' | 'likely';
}

interface Reading extends Mended {
  /** The number that the program gives to its first row and column. */
  readonly origin: number;
}

export interface Judgement extends Reading {
  readonly verdict: TraceVerdict;
  readonly size: Shape;
  readonly isCut: boolean;
}

/** A text that cannot be judged. */
export type NoTrace =
  | { readonly verdict: 'empty' }
  /** The first number is too high to be a start. */
  | { readonly verdict: 'headless'; readonly number: number }
  /** The program printed a tour of another board. */
  | { readonly verdict: 'other-board'; readonly size: Shape }
  /** The line prints something other than the placements: it misses a printed tour, or has a move that goes nowhere. */
  | { readonly verdict: 'misprinted'; readonly sign: 'other-tour' | 'no-move' };

/** The origins that keep every square on the board or, failing that, both usual ones. An array with a margin has 2. */
function originsFor({ rows, cols }: Entries, size: Shape): number[] {
  const fits = (origin: number): boolean =>
    rows.every((row) => row >= origin && row < origin + size.rows) &&
    cols.every((column) => column >= origin && column < origin + size.cols);
  const usual = [1, 0].filter(fits);
  return usual.length > 0 ? usual : fits(2) ? [2, 1] : [1, 0];
}

/** How far a reading gets before anything is amiss. */
const reachOf = ({ fault, doubt }: Mended): number => (fault ?? doubt)?.line ?? Infinity;

/** To give up where no tour exists is no fault, but nor is it a reason to read the squares that way. */
const isCleared = ({ fault, doubt, foundTour }: Mended, { ended }: Terms): boolean =>
  !fault && (!doubt || foundTour || !ended);

function better<Each extends Mended>(best: Each, other: Each, terms: Terms): Each {
  if (isCleared(best, terms) !== isCleared(other, terms)) return isCleared(best, terms) ? best : other;
  if (!isCleared(best, terms) && !best.fault !== !other.fault) return best.fault ? best : other;
  return reachOf(other) > reachOf(best) ? other : best;
}

/** A program that misses a hole, or misplaces one, prints a tour that enters it. That is a fault, and no other board. */
const isOn = (size: Shape, tour: Shape): boolean =>
  isSameSize(size, tour) &&
  (String(tour.holes) === String(size.holes) || !!size.holes?.some((hole) => contains(tour, hole)));

/** The square that a trace lacks at one end, if the program went on to print the whole tour. */
function printedEnd(
  tours: readonly CheckedTour[],
  { path }: Mended,
  size: Shape,
): { mend: Mend; square: Coordinates; tour: CheckedTour } | null {
  if (path.length !== tourLengthOf(size) - 1) return null;
  for (const tour of tours) {
    const squares = isOn(size, tour) ? pathOf(tour) : [];
    if (String(squares.slice(1)) === String(path)) return { mend: 'start', square: tour.start, tour };
    if (String(squares.slice(0, -1)) === String(path))
      return { mend: 'last', square: coordinatesOf(size, squares[path.length]), tour };
  }
  return null;
}

/** The correct tours among a program's other output. They are looked for only if the trace seems faulty. */
type PrintedTours = () => readonly CheckedTour[];

type RunTerms = Terms & Pick<TracedRun, 'start'>;

/**
 * A trace from 1 and a board with a lone 0 come from a search that stops one square short, and also from one that
 * counts from 0 and does not trace its start. Where nothing tells which, the first is only a doubt.
 */
function shortOrFromZero(
  short: Mended,
  fromZero: Mended,
  { rows, cols, lines }: Entries,
  zero: Coordinates,
  { start }: RunTerms,
): Mended {
  if (String(start) === String(zero)) return fromZero;
  const entersZero = rows.some((row, index) => row === zero[0] && cols[index] === zero[1]);
  if (entersZero || String(start) === String([rows[0], cols[0]]))
    return { ...short, printedOneShort: 'proved' };
  if (!short.skipsOnTheWay && short.fit > fromZero.fit) return { ...short, printedOneShort: 'likely' };
  if (short.skipsOnTheWay || fromZero.fit > short.fit || fromZero.fault) return fromZero;
  const last = lines.length - 1;
  const doubt: Misstep = {
    sign: 'stopped-short',
    line: lines[last],
    step: fromZero.steps.length - 1,
    from: [rows[last], cols[last]],
    to: null,
    depth: short.path.length,
    yours: [],
    correct: [],
  };
  // The replay shows what the doubt is about: the trace as it stands.
  return { ...fromZero, steps: short.steps, placements: short.placements, doubt };
}

function* readingOf(
  entries: Entries,
  terms: RunTerms,
  printed: PrintedTours,
  mend: Mend | null = null,
): Work<Mended> {
  const { numbers, lines } = entries;
  function* read(mended: Entries, how: Mend | null, closed = terms.closed): Work<Mended> {
    return { ...(yield* replay(mended, { ...terms, closed })), placements: mended.numbers.length, mend: how };
  }

  let best = yield* read(entries, mend);
  const lacksStart = numbers[0] === 2;
  const isOneShort = best.path.length === tourLengthOf(terms) - 1;
  if (!best.fault && !best.skipsOnTheWay && !lacksStart && !isOneShort) return best;

  const end = isOneShort ? printedEnd(printed(), best, terms) : null;
  if (end) {
    const [at, near, change] = end.mend === 'start' ? [0, 0, -1] : [numbers.length, numbers.length - 1, 1];
    const entry = {
      numbers: numbers[near] + change,
      rows: end.square[0],
      cols: end.square[1],
      lines: lines[near],
    };
    const mended = yield* read(insert(entries, at, entry), mend ?? end.mend);
    const isInDoubt = end.mend === 'start' && numbers[0] === 1 && mayBeOneShort(end.tour);
    return isInDoubt ? shortOrFromZero(best, mended, entries, end.square, terms) : mended;
  }
  // Without its start, a trace seems to keep passing over one square.
  const starts = lacksStart || (numbers[0] === 1 && best.skipsOnTheWay) ? withEachStart(entries, terms) : [];
  for (const [index, mended] of starts.entries()) {
    const other = yield* read(mended, 'start');
    if (lacksStart) best = index === 0 ? other : better(best, other, terms);
    else if (!other.fault && !other.skipsOnTheWay) return other;
  }
  if (!best.fault) return best;
  for (const [how, tidy] of mend ? [] : TIDYINGS) {
    const mended = tidy(entries, terms);
    if (mended) return yield* readingOf(mended, terms, printed, how);
  }
  // A search for a closed tour rightly passes over open ones.
  const { path, fault } = best;
  const closes = path.length === tourLengthOf(terms) && moveBetween(terms, path[0], path[path.length - 1]);
  const asClosed = closes && !terms.closed ? yield* read(entries, mend, true) : null;
  return asClosed && !asClosed.fault && !fault.sign.endsWith('unused') ? asClosed : best;
}

/** Why a trace that seems faulty says nothing about the search. */
function misfit(
  entries: Entries,
  { fault, foundTour, printedOneShort }: Reading,
  size: Shape,
  printed: PrintedTours,
): NoTrace | null {
  if ((foundTour && !fault) || printedOneShort) return null;
  const tours = printed();
  const own = tours.findLast((tour) => isOn(size, tour));
  // With rows and columns swapped, it may be this board, printed column first.
  const other = own
    ? null
    : tours.findLast((tour) => isSameSize(tour, size) || tour.rows !== size.cols || tour.cols !== size.rows);
  if (other)
    return { verdict: 'other-board', size: { rows: other.rows, cols: other.cols, holes: other.holes } };
  if (!fault) return null;
  if (fault.sign === 'not-a-move' && String(fault.from) === String(fault.to))
    return { verdict: 'misprinted', sign: 'no-move' };
  const squares = own && pathOf(own).map((square) => coordinatesOf(size, square));
  const turned = { ...entries, rows: entries.cols, cols: entries.rows };
  return squares && !everHolds(entries, squares) && !everHolds(turned, squares)
    ? { verdict: 'misprinted', sign: 'other-tour' }
    : null;
}

export function* judgeTrace(output: string, question: TracedRun): Work<Judgement | NoTrace> {
  const { entries: written, isCut, text, ending } = readTrace(output);
  const [number] = written.numbers;
  if (written.numbers.length === 0) return { verdict: 'empty' };
  if (number < 0 || number > 2) return { verdict: 'headless', number };

  const size = { rows: question.rows, cols: question.cols, holes: question.holes };
  const assigned = isRectangle(size) ? undefined : { shape: size, columnFirst: question.columnFirst };
  const saysNone = !isCut && (question.saysNone ?? saysNoTour(ending));
  const closed = question.closed ?? (saysNone && mentionsClosedTour(ending));
  const terms = { ...size, closed, saysNone, start: question.start, ended: !isCut && !!question.ended };
  const entries = question.columnFirst ? { ...written, rows: written.cols, cols: written.rows } : written;
  let tours: CheckedTour[] | undefined;
  const printed: PrintedTours = () => (tours ??= checkTours(text, assigned).tours.filter(isTour));

  const readings: Reading[] = [];
  for (const origin of originsFor(entries, size))
    readings.push({ ...(yield* readingOf(countedFromOne(entries, origin), terms, printed)), origin });
  const best = readings.reduce((a, b) => better(a, b, terms));
  const unjudged = misfit(entries, best, size, printed);
  if (unjudged) return unjudged;

  const isOver = terms.ended || (best.foundTour && best.path.length === tourLengthOf(size));
  // Moves that a fault passes over would make up an order.
  const isPlain = !best.fault && (!best.doubt || best.doubt.sign === 'went-on');
  const verdict = best.fault ? 'faulty' : isOver ? 'sound' : 'unfinished';
  return { ...best, method: isPlain ? best.method : {}, verdict, size, isCut };
}
