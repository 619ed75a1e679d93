// What the record shows of single lines. A clue only states a fact, so it is true even where it is not the cause.

import type { Message } from '../program.ts';
import type { Call, Recording } from '../record/recording.ts';
import { PRINTED } from '../record/report.ts';
import type { Candidate } from './candidates.ts';
import type { Film, Still } from './film.ts';
import { isKnightMove, spotAt, unflattened, type GridView, type Spot, type View } from './view.ts';
import { callName, entryName } from './writes.ts';

export const aboutWrite = (recording: Recording, kind: string, event: number): Message => ({
  kind,
  line: recording.siteOf(event).line,
  details: [entryName(recording, event), String(recording.valueAt(event))],
});

/** Null if the square has changed since in another way, as by `memset`. */
function lastWrite(recording: Recording, view: GridView, square: Spot, before: number): number | null {
  for (let event = before; event >= 0; event--) {
    const { kind, array } = recording.siteOf(event);
    if (kind === 'pop' || array !== view.array) continue;
    const index = recording.rowOf(event);
    const spot = view.flat ? unflattened(view.flat, index) : spotAt(index, recording.columnOf(event));
    if (spot === square) return kind === 'write' ? event : null;
  }
  return null;
}

/** The write that left this square marked. A program that has both numbers and flags tests the flags. */
export function staleMark(
  recording: Recording,
  candidates: readonly Candidate[],
  square: Spot,
  event: number,
): Message | null {
  const views = candidates.flatMap(({ name, view, isPlausible }) =>
    isPlausible && view.kind === 'grid' && name !== PRINTED ? [view] : [],
  );
  const view = views.find(({ numbering }) => numbering !== 'values') ?? views.at(0);
  const write = view ? lastWrite(recording, view, square, event) : null;
  const isStale = write !== null && recording.valueAt(write) !== view?.free;
  return isStale ? aboutWrite(recording, 'never-cleared', write) : null;
}

/** Any two arguments side by side may be a row and a column. */
const squaresGivenTo = ({ arguments: given }: Call): Spot[] =>
  given.slice(1).map(([, column], i) => spotAt(given[i][1], column));

export function recursiveCallAt(recording: Recording, event: number): Call | undefined {
  const calls = recording.callsAt(event);
  return calls.find(({ name }, depth) => calls[depth + 1]?.name === name);
}

/** The recursive call, whose answer is lost. */
export function lostAnswer(recording: Recording, event: number): Message | null {
  const call = recursiveCallAt(recording, event);
  return call ? { kind: 'goes-on', line: call.line, details: [] } : null;
}

/** The last mark of a tour, if the board holds neither flags nor a number of its own for each square. */
export function wrongCount(recording: Recording, { values, path, event }: Still): Message | null {
  const { size } = new Set(path.map((spot) => values.get(spot)));
  return event !== null && size > 2 && size < path.length ? aboutWrite(recording, 'miscounts', event) : null;
}

/** The call that began the search, whose answer is misread. */
export function firstCall(recording: Recording, event: number): Message | null {
  const search = recursiveCallAt(recording, event)?.name;
  const call = recording.callsAt(event).findLast(({ name }) => name === search);
  return call?.line ? { kind: 'first-call', line: call.line, details: [] } : null;
}

/** The write that freed this square while it was on the path. */
export function wrongClearing(
  recording: Recording,
  view: View,
  square: Spot,
  before: number,
): Message | null {
  const write = view.kind === 'grid' ? lastWrite(recording, view, square, before - 1) : null;
  const isClearing =
    write !== null && view.kind === 'grid' && view.clearing.has(recording.siteNumberOf(write));
  return isClearing ? aboutWrite(recording, 'cleared-on-path', write) : null;
}

/** More than it takes to unwind the deepest search. */
const EVENTS_AHEAD = 1000;

/**
 * The return of the recursive call that was given this square. It is odd if the dead end at this mark returned from
 * another line, since that one ran out of moves.
 */
export function returnFrom(
  recording: Recording,
  mark: number,
  square: Spot,
): (Message & { isOdd: boolean }) | null {
  const search = (recursiveCallAt(recording, mark) ?? recording.callsAt(mark).at(0))?.name;
  let first: number | undefined;
  for (let event = mark; search && event < Math.min(recording.eventCount, mark + EVENTS_AHEAD); event++) {
    const { kind, line } = recording.siteOf(event);
    const [call] = kind === 'return' ? recording.callsAt(event) : [];
    if (call?.name !== search) continue;
    first ??= line;
    if (squaresGivenTo(call).includes(square))
      return { kind: 'returns-early', line, details: [callName(call)], isOdd: line !== first };
  }
  return null;
}

/** The first mark is the start if a call was given its square, and the call around that one was given no square. */
export function marksStart(recording: Recording, { spots }: Candidate, film: Film): boolean {
  const { event } = film.stillAt(film.firstStep);
  const [call, caller] = event === null ? [] : recording.callsAt(event);
  if (!call || !squaresGivenTo(call).includes(spots[0])) return false;
  return !caller || !squaresGivenTo(caller).some((spot) => isKnightMove(spot, spots[0]));
}

export interface UnmarkedStart extends Message {
  readonly start: Spot;
}

/** The square that the search was first called with, if it moves on from there unmarked and later comes back. */
export function unmarkedStart(recording: Recording, { spots }: Candidate, film: Film): UnmarkedStart | null {
  const [first, second] = [1, 2].map((mark) => {
    const { event } = film.stillAt(film.stepOfMark(mark));
    return event === null ? undefined : recording.callsAt(event).at(0);
  });
  if (!first?.line || second?.name !== first.name || squaresGivenTo(first).includes(spots[0])) return null;
  // The second call was given the first square marked, which shows which arguments are a square.
  const start = squaresGivenTo(first)[squaresGivenTo(second).indexOf(spots[0])] as Spot | undefined;
  if (start === undefined || !isKnightMove(start, spots[0]) || !spots.includes(start)) return null;
  return { kind: 'start-unmarked', line: first.line, details: [callName(first)], start };
}
