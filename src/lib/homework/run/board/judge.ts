// Judges the marks that a program was seen to make, by the same rules as a printed trace.
//
// A tracing line prints only the search. An array shows every write, and programs also write to their board to try a
// square out, to begin again, or to number a tour that they have found. So more is allowed for here.

import { coordinatesOf, tourLengthOf, type Shape, type Work } from '../../../engine/index.ts';
import { checkTours } from '../../reader/check.ts';
import { isTour, isWrong, type CheckedTour } from '../../reader/result.ts';
import { readTrace } from '../../trace/entries.ts';
import { runOf, type Judgement, type NoTrace } from '../../trace/judgement.ts';
import { keep, type Marks } from '../../trace/marks.ts';
import { LIFT, remarkAt, type Sign } from '../../trace/misstep.ts';
import { isSeveral, judgeSearches, secondSearchIn } from '../../trace/searches.ts';
import type { Ending } from '../program.ts';
import { answerOf, type Answer } from './answer.ts';
import { raceOf, type Race } from './race.ts';

/** Plain data, so that a worker can judge it. */
export interface Observation {
  readonly marks: Marks;
  readonly size: Shape;
  /** The index of the board's first row and column, if the array settles that. */
  readonly origin?: number;
  readonly closed?: boolean;
  /** The marks are lines that the program printed, and not writes that we saw. */
  readonly isPrinted: boolean;
  /** Its first mark is its start. Otherwise it may have left that unmarked. */
  readonly marksStart: boolean;
  /** Its last write made the path longer than it had ever been. */
  readonly endsAtDeepest: boolean;
  readonly output: string;
  readonly ending: Ending;
  /** The record filled up, so the marks are only the beginning. */
  readonly isFull: boolean;
}

export interface RunJudgement extends Judgement, Answer {
  readonly isFull: boolean;
  /** It ran to our limit of work with hardly a placement, so some loop never ends. */
  readonly isStuck: boolean;
  /** Null if it has a fault, or searches more than once. */
  readonly race: Race | null;
}

/** A program that has stopped marking, and runs on to our limit, is stuck. */
const hangs = ({ ending, marks, size }: Observation): boolean =>
  ending.status === 'stopped' &&
  ending.limit === 'effort' &&
  marks.lines.length < 100 * size.rows * size.cols;

function judgeSome(
  marks: Marks,
  seen: Observation,
  tours: readonly CheckedTour[],
  isCut: boolean,
): Work<Judgement | NoTrace> {
  const { size, origin, output, ending } = seen;
  const question = { ...size, closed: seen.closed, ended: ending.status === 'ended' };
  if (seen.isPrinted) {
    const trace = readTrace(output);
    return judgeSearches(marks, runOf({ ...trace, isCut: isCut || trace.isCut }, question));
  }
  const run = runOf({ text: output, opening: '', ending: output, isCut }, question);
  return judgeSearches(marks, {
    ...run,
    origin,
    columnFirst: origin === undefined ? undefined : false,
    printed: () => ({ ...run.printed(), hasWrongPath: tours.some(isWrong) }),
    isObserved: true,
    marksStart: seen.marksStart,
  });
}

/** Leaves out the writes that follow a search, if only they are amiss. */
function* judgeSearch(seen: Observation, tours: readonly CheckedTour[]): Work<Judgement | NoTrace> {
  const { marks, ending, isFull, size } = seen;
  const isCut = isFull || ending.status === 'waiting' || (ending.status === 'stopped' && !hangs(seen));
  const judged = yield* judgeSome(marks, seen, tours, isCut);
  const finding = 'steps' in judged ? (judged.fault ?? judged.doubt) : undefined;
  const toTour = marks.numbers.indexOf(marks.numbers[0] + tourLengthOf(size) - 1) + 1;
  // A search that goes on for more tours is still judged, so the trouble must begin at once.
  const isAtOnce = finding
    ? finding.line > toTour && finding.line <= toTour + 3 && !['went-on', 'denied'].includes(finding.sign)
    : finding === undefined;
  if (toTour === 0 || !isAtOnce || tours.some(isWrong) || (secondSearchIn(marks) ?? Infinity) <= toTour + 1)
    return judged;
  const search = keep(marks, (index) => index < toTour);
  return yield* judgeSome(search, seen, tours, false);
}

/** A program that passes over open tours, and prints a closed one first, was looking for that. */
function* judgeAsMeant(seen: Observation, tours: readonly CheckedTour[]): Work<Judgement | NoTrace> {
  const open = yield* judgeSearch(seen, tours);
  const mayWantClosed = seen.closed === undefined && tours.find(isTour)?.verdict === 'closed';
  if (!mayWantClosed || !('steps' in open) || open.doubt?.excuse !== 'wants-more') return open;
  const closed = yield* judgeSearch({ ...seen, closed: true }, tours);
  if (!('steps' in closed) || closed.fault) return open;
  return closed.searches[0].placementsToTour > open.searches[0].placementsToTour ? closed : open;
}

/** Each explains every move that was left untried, which nothing done on purpose would. */
const PATTERNS: readonly Sign[] = ['move-unused', 'edge-unused', 'not-cleared', 'shared-rows'];

/** Whatever else a program did on the way to a correct tour, it may have meant. */
function unlessItGetsThere(judged: Judgement, seen: Observation, tours: readonly CheckedTour[]): Judgement {
  const { fault, foundTour } = judged;
  // A board that is one square short reads as a tour from 0, which must not excuse it.
  if (judged.printedOneShort) return judged;
  if (!fault || seen.isPrinted || fault.sign === 'went-on' || fault.sign === 'denied') return judged;
  const getsThere = tours.some(isTour) || (foundTour && fault.sign === 'left-early' && !tours.some(isWrong));
  if (!getsThere || PATTERNS.includes(fault.sign)) return judged;
  const verdict = seen.ending.status === 'ended' ? 'sound' : 'unfinished';
  return { ...judged, verdict, fault: null, doubt: { ...fault, excuse: 'trial-marks' } };
}

/** A search that gives up clears its squares. One that leaves them all marked has taken its depth for the goal. */
function unlessItStopsShort(judged: Judgement, { endsAtDeepest, marks }: Observation): Judgement {
  const { fault, skipsOnTheWay, path, steps } = judged;
  if (fault?.sign !== 'left-early' || !endsAtDeepest || skipsOnTheWay) return judged;
  const stop = remarkAt(
    'stopped-short',
    marks.lines.length,
    steps.findLastIndex((step) => step !== LIFT) + 1,
  );
  const from = coordinatesOf(judged.size, path[path.length - 1]);
  return { ...judged, fault: { ...stop, from, depth: path.length } };
}

export function* judgeRun(seen: Observation): Work<RunJudgement | NoTrace> {
  const { output, ending, isFull } = seen;
  const { tours } = checkTours(output);
  const strict = yield* judgeAsMeant(seen, tours);
  if (!('steps' in strict)) return strict;
  const judged = unlessItStopsShort(unlessItGetsThere(strict, seen, tours), seen);
  const answer = yield* answerOf(judged, output, tours, ending.status === 'ended');
  const isStuck = hangs(seen) && !judged.foundTour && judged.placements < 2 * tourLengthOf(seen.size);
  const doubt = answer.wantsMore || answer.counted ? null : judged.doubt;
  const race = judged.fault || isSeveral(judged) ? null : yield* raceOf(judged);
  return { ...judged, ...answer, doubt, isFull, isStuck, race };
}
