// Finds a search that begins on the marks of the one before, and is blocked by them.
//
// The judge cannot always see that. It has only the marks, and a search that is walled in makes hardly any.

import {
  contains,
  squareAt,
  tourLengthOf,
  type Coordinates,
  type Shape,
  type Work,
} from '../../../engine/index.ts';
import type { Marks } from '../../trace/marks.ts';
import { LIFT, remarkAt, type Doubt } from '../../trace/misstep.ts';
import type { Recording } from '../record/recording.ts';
import { PRINTED } from '../record/report.ts';
import { recursiveCallAt, staleMark } from './clues.ts';
import { GridFollower } from './grid.ts';
import type { RunJudgement } from './judge.ts';
import type { Evidence, Lead } from './lead.ts';
import { columnAt, isKnightMove, MARKED, rowAt, type GridView, type Spot } from './view.ts';

const EVENTS_BETWEEN_PAUSES = 8192;

/** Marks count from 1. */
interface Blocked {
  /** The first mark of the search. */
  readonly begins: number;
  /** Its first mark that is a move away from an old one, and the square of that old one. */
  readonly mark: number;
  readonly spot: Spot;
}

/** A search that writes over an old mark, or finds one gone, does not go by them. `isOver`: we saw the last one end. */
function* firstBlocked(
  recording: Recording,
  view: GridView,
  area: number,
  isOver: boolean,
): Work<Blocked | null, void> {
  const follower = new GridFollower(view);
  const { path, values } = follower;
  /** The path before the event in hand. */
  const before: Spot[] = [];
  let old = new Map<Spot, number | undefined>();
  let blocked: Blocked | null = null;
  let [mark, begins, isWiped, isIdle] = [0, 0, false, false];
  const isIntact = (but?: Spot): boolean =>
    [...old].every(([spot, value]) => spot === but || values.get(spot) === value);

  for (let event = 0; event < recording.eventCount; event++) {
    if (event % EVENTS_BETWEEN_PAUSES === 0) yield;
    if (follower.follow(recording, event) !== MARKED) {
      if (path.length === before.length) continue;
      isWiped ||= recording.siteOf(event).kind === 'found' || view.setUp.has(recording.siteNumberOf(event));
      [before.length, isIdle] = [path.length, false];
      continue;
    }
    mark++;
    const knight = path[path.length - 1];
    // Flags have no number to show that a search begins, but a full board leaves no other reason to set one.
    const isStart = path.length === 1 || (path.length > area && !isKnightMove(path[area - 1], knight));
    // A deeper call that writes the first number again has miscounted, and begins no search.
    if (isStart && before.length > 0 && recursiveCallAt(recording, event)) return null;
    // To write the same start again, and do no more, is no search.
    isIdle = isStart && knight === before[0];
    if (isStart) {
      if (blocked && isIntact(knight)) return blocked;
      const left = before.filter((spot) => spot !== knight);
      const isKept = !isWiped && left.every((spot) => values.get(spot) !== view.free);
      old = new Map(isKept ? left.map((spot) => [spot, values.get(spot)]) : []);
      [blocked, begins] = [null, mark];
    } else if (old.has(knight)) {
      old.clear();
      blocked = null;
    }
    if (!blocked && old.size > 0) {
      const spot = [...old.keys()].find((other) => isKnightMove(knight, other));
      if (spot !== undefined) blocked = { begins, mark, spot };
    }
    before.length = path.length - 1;
    before.push(knight);
    isWiped = false;
  }
  return isOver && !isIdle && isIntact() ? blocked : null;
}

/** A quick look, which spares most runs the long one. */
export const mayStartAgain = ({ numbers }: Marks, size: Shape): boolean =>
  numbers.includes(numbers[0], 1) || numbers.includes(numbers[0] + tourLengthOf(size));

/** It is only a doubt, since the later search may have another board. A fault in the first search comes before it. */
export function* leftOverIn(
  { recording, candidate, candidates, film }: Omit<Evidence, 'source' | 'suspicions'>,
  judged: RunJudgement,
  isOver: boolean,
): Work<{ judged: RunJudgement; lead: Lead } | null, void> {
  const { view, name } = candidate;
  const { size, origin, isTurned, fault } = judged;
  const area = tourLengthOf(size);
  if (view.kind !== 'grid' || name === PRINTED || judged.counted) return null;
  const blocked = yield* firstBlocked(recording, view, view.numbering === 'values' ? Infinity : area, isOver);
  if (!blocked || (fault && fault.sign !== 'denied' && fault.line <= blocked.begins)) return null;

  const step = film.stepOfMark(blocked.mark);
  const { path: spots, event } = film.stillAt(step);
  const [to, ...path] = [blocked.spot, ...spots.slice(spots.length > area ? area : 0)].map(
    (spot): Coordinates => {
      const [row, column] = [rowAt(spot) + 1 - origin, columnAt(spot) + 1 - origin];
      return isTurned ? [column, row] : [row, column];
    },
  );
  const stale = event !== null && staleMark(recording, candidates, blocked.spot, event);
  if (!stale || ![to, ...path].every((square) => contains(size, square))) return null;
  const doubt: Doubt = {
    ...remarkAt('later-skip', blocked.mark, judged.steps.length),
    from: path[path.length - 1],
    to,
    depth: path.length,
    yours: [LIFT],
    correct: [squareAt(size, to)],
    excuse: 'later-search',
  };
  return {
    judged: { ...judged, verdict: 'unfinished', fault: null, doubt, isFirstOnly: true, race: null },
    lead: {
      step,
      path: path.map((square) => squareAt(size, square)),
      isAfterMark: true,
      markLine: recording.siteOf(event).line,
      clue: { ...stale, kind: 'left-over' },
      isProof: false,
      isExact: false,
    },
  };
}
