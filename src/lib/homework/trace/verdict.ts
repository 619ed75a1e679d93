// The verdict on a program's marks. They can be read in several ways, and it is accused only if none is correct.
//
// It tries each origin and each mend of a misplaced tracing line (readings.ts), follows the marks on a board
// (replay.ts), and applies three rules (conclusion.ts). It reads no text: judgement.ts does that.
//
// Where a correct program could leave the same marks, the fault is only a doubt. Such a program may prune, want more
// tours, restart on purpose, count a square without marking it, print the column first or a count of calls, or mark
// squares just to try them out.

import { isRectangle, tourLengthOf, type Shape, type Work } from '../../engine/index.ts';
import { farBoardOf, fittingOrigins, originsFor } from './conventions.ts';
import { countedFromOne, squareOf, turned, type Marks } from './marks.ts';
import { misprintOf, unreadable, type NoTrace } from './misprints.ts';
import { remarkAt, type Doubt } from './misstep.ts';
import { better, isClear, isFlawless, type Mended } from './reading.ts';
import { readingOf } from './readings.ts';
import { ownTours, type Run } from './run.ts';

export type TraceVerdict = 'sound' | 'unfinished' | 'faulty';

interface Placed extends Mended {
  /** The number that the program gives to its first row and column. */
  readonly origin: number;
  /** It was read as giving the column first, though nobody said so. */
  readonly isTurned?: boolean;
}

export interface Judgement extends Placed {
  readonly verdict: TraceVerdict;
  readonly size: Shape;
  readonly isCut: boolean;
  readonly isObserved?: boolean;
  /** It found a tour, and then ended or printed something without showing it. */
  readonly hidesTour: boolean;
  /** It seems to search again, in a way that we cannot follow. All else here is about the first search. */
  readonly isFirstOnly?: boolean;
}

function* inBestOrigin(marks: Marks, run: Run): Work<Placed> {
  const readings: Placed[] = [];
  for (const origin of run.origin === undefined ? originsFor(marks, run.size) : [run.origin])
    readings.push({ ...(yield* readingOf(countedFromOne(marks, origin), run)), origin });
  // Of two equal readings, take the one with the given start.
  const isFromStart = (reading: Placed): number => Number(!otherStart(reading, run));
  const best = readings.sort((a, b) => isFromStart(b) - isFromStart(a)).reduce((a, b) => better(a, b, run));
  return best.fault?.sign === 'start-outside' && best.origin > 1
    ? { ...best, fault: { ...best.fault, sign: 'start-in-margin' } }
    : best;
}

/** A program that prints the column first leaves the same marks as one that has its rows and columns swapped. */
function* inBestOrientation(marks: Marks, run: Run): Work<Placed> {
  const { size } = run;
  const straight = yield* inBestOrigin(marks, run);
  const isSymmetric = size.rows === size.cols && isRectangle(size);
  if (!straight.fault || isSymmetric || run.columnFirst !== undefined) return straight;

  const other = { ...(yield* inBestOrigin(turned(marks), run)), isTurned: true };
  const [fits, fitsTurned] = [marks, turned(marks)].map((each) => fittingOrigins(each, size).length > 0);
  if (!isClear(other)) return fitsTurned && !fits ? other : straight;
  if (other.doubt) return other;
  if (ownTours(run).length > 0) return other.foundTour ? other : straight;
  const remark = remarkAt('swapped', straight.fault.line, other.steps.length);
  return { ...other, doubt: { ...remark, excuse: 'column-first' } };
}

/** A board, far from the given one, on which the marks are a correct search. */
function* otherBoardOf(marks: Marks, run: Run): Work<Shape | null> {
  const size = farBoardOf(marks, run.size);
  const reading = size && (yield* inBestOrigin(marks, { ...run, size }));
  return reading && isFlawless(reading) && (reading.foundTour || run.isCut || run.ended) ? size : null;
}

/** A right search from the wrong square. On a square board, it may only print the column first. */
function otherStart({ marks, mends }: Mended, { start }: Run): Doubt | null {
  const from = squareOf(marks, 0);
  const isGiven = [from, [from[1], from[0]]].some((square) => String(square) === String(start));
  if (!start || isGiven || mends.includes('start')) return null;
  return { ...remarkAt('other-start', marks.lines[0], 1), from, to: start, excuse: 'own-start' };
}

/** The marks are as the program has them: numbers, rows and columns may count from anything usual. */
export function* judgeMarks(given: Marks, run: Run): Work<Judgement | NoTrace> {
  const refusal = unreadable(given);
  if (refusal) return refusal;
  const { size, isCut, isObserved } = run;
  const marks = run.columnFirst ? turned(given) : given;
  const best = yield* inBestOrientation(marks, run);
  const misprint = misprintOf(best, run);
  if (misprint) return misprint;
  const otherBoard = best.fault || best.doubt ? yield* otherBoardOf(marks, run) : null;
  if (otherBoard) return { verdict: 'other-board', size: otherBoard, shownBy: 'marks' };

  const doubt = best.fault ? null : (best.doubt ?? otherStart(best, run));
  const isOver = run.ended || (best.foundTour && best.path.length === tourLengthOf(size));
  const hidesTour =
    best.searches.some(({ tours }) => tours > 0) &&
    !best.fault &&
    !doubt &&
    ownTours(run).length === 0 &&
    (run.ended || !run.printed().isSilent);
  // Moves that a fault passes over would make up an order.
  const isPlain = !best.fault && best.doubt?.excuse !== 'prunes';
  const verdict = best.fault ? 'faulty' : isOver ? 'sound' : 'unfinished';
  return { ...best, doubt, method: isPlain ? best.method : {}, verdict, size, isCut, isObserved, hidesTour };
}
