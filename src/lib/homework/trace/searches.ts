// A program may search more than once: from each start, on another board, or again after giving up.
//
// Only the first search can convict it. A later one may have a start that we did not see, another board, or another aim.

import { squareAt, type Square, type Work } from '../../engine/index.ts';
import { isJump } from '../reader/finding.ts';
import { spanOf } from './conventions.ts';
import { isSameSquare, keep, type Marks } from './marks.ts';
import type { NoTrace } from './misprints.ts';
import { CAUSES, isWayToCount, LIFT, type Doubt, type Misstep } from './misstep.ts';
import { isFlawless, type Mended } from './reading.ts';
import { ownTours, type Run } from './run.ts';
import { judgeMarks, type Judgement } from './verdict.ts';

const lacksStart = ({ mends }: Mended): boolean => mends.includes('start');

/** A search that backtracks does not begin by going back further than this, all the way to its start. */
const SHORT_WALK = 3;

/** The line at which a second search seems to begin. If we supplied the start, it may be sooner than the true one. */
export function secondSearchIn(marks: Marks, isStartSupplied = false): number | null {
  const { numbers, rows, cols, lines } = marks;
  const firstMoves = [1];
  let hasFallen = false;
  for (let index = 2; index < numbers.length; index++) {
    const [level, before] = [numbers[index] - numbers[0], numbers[index - 1] - numbers[0]];
    if (level >= before) continue;
    if (level === 0 && (numbers[index + 1] ?? numbers[0]) - numbers[0] <= 1) return lines[index];
    // The start may stay marked between two searches, or never be shown.
    if (level === 1 && numbers[index + 1] === numbers[index] + 1) {
      const isRepeat = firstMoves.some((other) => isSameSquare(marks, other, index));
      const isAstray = isStartSupplied && !isJump(rows[index] - rows[0], cols[index] - cols[0]);
      if (isRepeat || isAstray || (!hasFallen && before > SHORT_WALK)) return lines[index];
    }
    if (level === 1 && firstMoves.length < 8) firstMoves.push(index);
    hasFallen = true;
  }
  return null;
}

/** Where the first move is taken back. Up to there, the marks are surely of one search. */
const firstBranchOf = ({ numbers, lines }: Marks): number | undefined =>
  lines.find((_, index) => index > 1 && numbers[index] <= numbers[1]);

/** What it printed may be about any of the searches, so the first is judged without that. */
const alone = (run: Run, ended: boolean): Run => ({
  ...run,
  ended,
  isCut: !ended,
  saysNone: false,
  printed: () => ({ tours: [], hasWrongPath: false, isSilent: false }),
});

const withDoubt = (judged: Judgement, doubt: Doubt | null): Judgement => ({
  ...judged,
  fault: null,
  doubt,
  verdict: judged.fault ? 'unfinished' : judged.verdict,
});

/** The first search is right on a smaller board, which a later one outgrows. */
function* smallerBoard(first: Marks, all: Marks, run: Run): Work<NoTrace | null> {
  const size = spanOf(first);
  const later = spanOf(keep(all, (index) => all.numbers[index] !== all.numbers[0]));
  if (Math.min(size.rows, size.cols) < 3 || (later.rows <= size.rows && later.cols <= size.cols)) return null;
  if (size.rows >= run.size.rows && size.cols >= run.size.cols) return null;
  const judged = yield* judgeMarks(first, { ...alone(run, false), size });
  return 'steps' in judged && isFlawless(judged) ? { verdict: 'other-board', size, shownBy: 'marks' } : null;
}

/** The square was marked earlier in the same search, so no search before it is to blame. */
function wasOwnMark({ steps, size }: Judgement, { step, to, depth }: Misstep): boolean {
  const square = to && squareAt(size, to);
  for (let at = step - 1, height = depth; height > 0 && at >= 0; at--) {
    if (steps[at] === square) return true;
    height += steps[at] === LIFT ? 1 : -1;
  }
  return false;
}

/** The verdict on all the searches, given that the first has no fault. Null if they cannot be followed. */
function onAll(all: Judgement, first: Judgement): Judgement | null {
  if (lacksStart(all) || lacksStart(first) || all.searches.length < 2) return null;
  const finding: Misstep | null = all.fault ?? all.doubt;
  if (!finding || (!all.fault && isWayToCount(all.doubt))) return all;
  const isLater = finding.step > first.steps.length + first.path.length;
  // A habit that the first search shows too may lose its first tour in a later one.
  const isHabit = finding.sign === first.doubt?.sign || ['edge-unused', 'move-unused'].includes(finding.sign);
  if (!isLater) return isHabit && finding.sign !== 'left-early' ? all : null;
  if (finding.sign === 'not-cleared' && wasOwnMark(all, finding))
    return withDoubt(all, { ...finding, excuse: 'later-search' });
  if (finding.to && finding.yours[0] === LIFT)
    return withDoubt(all, { ...finding, sign: 'later-skip', excuse: 'later-search' });
  const mayBeOtherBoard = ['bounds', 'goal', 'gives-up'].includes(CAUSES[finding.sign]);
  return mayBeOtherBoard ? null : withDoubt(all, { ...finding, excuse: 'later-search' });
}

/** How the first search ends may be its way to begin again. That needs no remark at a dead end or a limit, or if it gets there. */
function* doubtAtEnd(marks: Marks, run: Run): Work<Doubt | null> {
  const judged = yield* judgeMarks(marks, alone(run, true));
  if (!('steps' in judged)) return null;
  const finding = judged.fault ?? judged.doubt;
  if (!finding || finding.sign === 'dead-end' || finding.sign === 'cut-short') return null;
  if (finding.sign === 'left-early' && ownTours(run).length > 0) return null;
  return isWayToCount(judged.doubt) ? judged.doubt : { ...finding, excuse: 'restarts' };
}

/** As `judgeMarks`, for marks that may be those of several searches. */
export function* judgeSearches(given: Marks, run: Run): Work<Judgement | NoTrace> {
  const whole = yield* judgeMarks(given, run);
  const all = 'steps' in whole ? whole : null;
  const isExplained = all && !all.fault && all.doubt?.excuse !== 'trial-marks';
  if (isExplained && (isFlawless(all) || all.searches.length === 1)) return all;
  const second = all ? secondSearchIn(all.marks, lacksStart(all)) : secondSearchIn(given);
  // A start that we took from a printed tour may be that of a later search.
  const mayBeLaterStart = all?.fault && lacksStart(all) && ownTours(run).length > 0;
  const end = all && lacksStart(all) ? firstBranchOf(all.marks) : second;
  if (!end || (second === null && !mayBeLaterStart)) return whole;

  const marks = keep(given, (index) => given.lines[index] < end);
  const first = yield* judgeMarks(marks, alone({ ...run, closed: all?.closed || run.closed }, false));
  if (!('steps' in first)) return all?.fault && first.verdict === 'other-board' ? first : whole;
  const isAmiss = !isFlawless(first);
  const smaller = isAmiss ? yield* smallerBoard(marks, given, run) : null;
  if (smaller) return smaller;
  if ((isAmiss && (!all || second === null)) || (first.fault && !all?.fault)) return whole;

  const only = { ...first, isCut: run.isCut, isFirstOnly: true };
  // A search may be cut short on purpose, to make way for the next.
  if (first.fault?.sign === 'left-early') return withDoubt(only, { ...first.fault, excuse: 'restarts' });
  if (first.fault) return only;
  const followed = all && onAll(all, first);
  if (followed) return followed;
  const doubt = first.doubt ?? (lacksStart(first) ? null : yield* doubtAtEnd(marks, run));
  return { ...only, doubt, verdict: 'unfinished' };
}

export const isSeveral = ({ searches, isFirstOnly }: Pick<Judgement, 'searches' | 'isFirstOnly'>): boolean =>
  !!isFirstOnly || searches.length > 1;

export const startsOf = ({ searches }: Pick<Judgement, 'searches'>): Square[] => [
  ...new Set(searches.map(({ start }) => start)),
];
