// Judges one reading of the marks by what every correct backtracking search must do:
//
// 1. Take only knight's moves, to free squares of the board, and each move once from each position.
// 2. Leave no move untried if a tour lies beyond it.
// 3. Stop with a full board, or with no tour to be found, and say which.

import {
  contains,
  coordinatesOf,
  mapProgress,
  tourLengthOf,
  type Square,
  type Work,
} from '../../engine/index.ts';
import { existenceOf } from '../assessment/existence.ts';
import type { Marks } from './marks.ts';
import type { ShownMethod } from './method-fit.ts';
import { LIFT, type Doubt, type Excuse, type Misstep, type Sign } from './misstep.ts';
import { Replay, type Search } from './replay.ts';
import { ownTours, type Run } from './run.ts';

/** A part of a search that a run may not put to the test. */
export type Unshown = 'going-back' | 'clearing' | 'every-move' | 'last-square';

interface Findings {
  /** A fault is proved, where a doubt is only suspected. */
  readonly fault: Misstep | null;
  readonly doubt: Doubt | null;
}

export interface Conclusion extends Findings {
  readonly steps: Int32Array;
  /** As the last legal mark left it. */
  readonly path: readonly Square[];
  /** In the latest of its searches. */
  readonly foundTour: boolean;
  readonly searches: readonly Readonly<Search>[];
  /** It was judged as a search for a closed tour. */
  readonly closed: boolean;
  /** Whether it left a move untried before its last mark. */
  readonly skipsOnTheWay: boolean;
  readonly unshown: readonly Unshown[];
  readonly method: ShownMethod;
  /** How closely a named strategy fits, to compare two readings by. */
  readonly fit: number;
}

/** A program that has gone back and on this often knows how to backtrack. */
const MANY = 8;
const SEVERAL = 3;

const NOTHING: Findings = { fault: null, doubt: null };
const proved = (fault: Misstep): Findings => ({ fault, doubt: null });
const doubted = (misstep: Misstep, excuse: Excuse): Findings => ({
  fault: null,
  doubt: { ...misstep, excuse },
});

/** Once one skip is proved wrong, a fault that explains them all shows at the first that it fits. */
function explained({ firstSkips }: Replay, sign: Sign | null): Misstep | null {
  const { used, last, open } = firstSkips;
  const skip = sign === 'not-cleared' ? used : sign === 'last-skipped' ? last : open;
  return sign && skip ? { ...skip, sign } : null;
}

const unexplained = (replay: Replay, skip: Misstep): Misstep =>
  explained(replay, replay.habits.seldomClears ? 'not-cleared' : null) ?? skip;

/** An illegal step may follow from a fault that showed sooner. */
function atIllegal(replay: Replay, illegal: Misstep, { size }: Run): Findings {
  const isMisnumbered = illegal.sign === 'number' || illegal.sign === 'count-rises';
  const mayFollow = replay.lostTour && !isMisnumbered && illegal.to && contains(size, illegal.to);
  return proved((mayFollow && explained(replay, replay.habits.pattern)) || illegal);
}

/** The program has found a tour, or has not ended. */
function soFar(replay: Replay, line: number, run: Run): Findings {
  const { habits, position, lostTour, wentOn, foundTour, searches, firstSkips } = replay;
  const pattern = explained(replay, habits.pattern);
  if (lostTour) return proved(pattern ?? unexplained(replay, lostTour));
  if (foundTour && run.saysNone && searches.length === 1) {
    if (wentOn) return proved(wentOn);
    // To stop at a tour and print it is a whole answer. The next case may be refused with no search.
    const denied = replay.misstep('denied', line);
    return ownTours(run).length > 0 ? doubted(denied, 'other-case') : proved(denied);
  }
  if (wentOn) return doubted(wentOn, 'wants-more');
  const skip = pattern ?? (foundTour || habits.resumed >= MANY ? null : firstSkips.open);
  if (skip) return doubted(skip, 'prunes');
  // Fewest exits first, or chance, may do better on another try. Plain search has nothing but backtracking.
  if (replay.deadEnd && replay.fit.shown.strategy === 'dfs') return doubted(replay.deadEnd, 'restarts');
  const isStuck = !foundTour && !run.isCut && habits.resumed === 0 && position.path.length > 1;
  return isStuck && position.untried.length === 0
    ? doubted(replay.misstep('stuck', line), 'cut-off')
    : NOTHING;
}

/** The program has ended with squares free, so it has given up every move that it had left. */
function* withoutTour(replay: Replay, line: number, run: Run): Work<Findings, void> {
  const { position, habits, firstSkips, lostTour: lostBefore, isDeepestYet } = replay;
  const { skips, pattern, resumed } = habits;
  const start = coordinatesOf(run.size, position.path[0]);
  const stop = replay.misstep('stopped-short', line);
  const isOneShort = stop.depth === tourLengthOf(run.size) - 1;
  const isStuck = position.untried.length === 0;
  // A search that ends just as it reaches a new depth has taken that depth for the goal.
  const wasThorough = isDeepestYet && !firstSkips.open && !firstSkips.last;
  const wasSound = resumed >= MANY && !firstSkips.open && !firstSkips.last && !lostBefore;
  let dropped = 0;
  while (position.path.length > 0) {
    dropped += Number(position.untried.length > 0);
    yield* replay.backTo(position.path.length - 1, line);
  }
  const first = resumed > 0 ? (firstSkips.open ?? firstSkips.any) : firstSkips.any;
  if (!first) return replay.wentOn ? doubted(replay.wentOn, 'wants-more') : NOTHING;

  const isGoal = isOneShort
    ? !isStuck || (isDeepestYet && resumed > 0 && !lostBefore)
    : wasThorough && resumed >= 3;
  // The one square left may also be one that was never cleared. Such a program says that it has failed.
  const isSurelyGoal = isGoal && (skips === 0 || wasThorough) && (habits.reenters || !run.saysNone);
  const lifts = new Array<Square>(Math.max(stop.depth - first.depth, 0)).fill(LIFT);
  const atDeadEnd: Misstep = {
    ...stop,
    sign: 'dead-end',
    back: first.from,
    to: first.to,
    correct: [...lifts, ...first.correct],
  };
  const givenUp = resumed > 0 ? unexplained(replay, replay.lostTour ?? first) : isStuck ? atDeadEnd : first;
  const sign = isSurelyGoal ? null : (habits.pattern ?? (resumed >= MANY ? pattern : null));
  const finding = explained(replay, sign) ?? (isGoal ? stop : givenUp);

  const { exists } = yield* existenceOf({ ...run.size, closed: !!run.closed, start });
  // A wrong loop would have shown sooner. A search that drops the moves of many squares at once has met a limit.
  if (wasSound && dropped >= SEVERAL && !isGoal && !isOneShort) {
    const cut: Misstep = { ...stop, sign: 'cut-short' };
    return exists && run.saysNone ? proved(cut) : doubted(cut, 'limit');
  }
  if (exists || replay.lostTour || (isOneShort && wasThorough && resumed >= MANY)) return proved(finding);
  const seemsPruning = resumed >= MANY || (resumed > 0 && !firstSkips.open);
  const isPruning = exists === false && finding.sign === 'left-early' && seemsPruning;
  return isPruning ? NOTHING : doubted(finding, 'prunes');
}

function unshownBy({ habits, searches }: Replay): Unshown[] {
  const unshown: Unshown[] = [];
  if (habits.resumed === 0) unshown.push('going-back');
  else if (!habits.reenters) unshown.push('clearing');
  if (habits.skips > 0) unshown.push('every-move');
  if (!searches.some(({ tours }) => tours > 0)) unshown.push('last-square');
  return unshown;
}

/** Squares count from 1. */
export function* conclude(marks: Marks, run: Run): Work<Conclusion> {
  const replay = new Replay(run);
  const illegal = yield* replay.follow(marks);
  const { position, habits, foundTour, searches } = replay;
  const line = marks.lines[marks.lines.length - 1];
  const atLastMark = {
    path: [...position.path],
    skipsOnTheWay: habits.skips > 0,
    method: replay.method(),
    fit: replay.fit.closeness,
  };
  const isLastTry = !illegal && run.ended && searches.length > 1 && replay.isAtEndOfWalk;
  if (isLastTry) replay.giveUp(line);
  const findings = illegal
    ? atIllegal(replay, illegal, run)
    : run.ended && !foundTour && !isLastTry
      ? yield* mapProgress(withoutTour(replay, line, run), () => 1)
      : soFar(replay, line, run);
  const [steps, unshown] = [replay.steps.items, unshownBy(replay)];
  return { ...findings, ...atLastMark, steps, unshown, foundTour, searches, closed: !!run.closed };
}
