// The likely mistake behind a fault or an unfinished tour, from the traces that common mistakes leave.

import {
  areaOf,
  coordinatesOf,
  squareAt,
  type Coordinates,
  type Size,
} from '../../../../engine/board/board.ts';
import { neighboursOf } from '../../../../engine/board/moves.ts';
import { reasonAgainst } from '../../../../engine/solve/verdict.ts';
import { isJump } from './finding.ts';
import { isFragment, type Numbering } from './numbering.ts';
import type { Cause, Fault, Reading } from './result.ts';

/** The ways to leave one edge and come in at the other, as the rows and columns that it adds to a move. */
const wrapsOf = ({ rows, cols }: Size): Coordinates[][] => [
  // A flat index runs on into the next line.
  [[1, -cols]],
  [[1, cols]],
  [[-rows, 1]],
  // A negative index in Python counts from the far side.
  [
    [rows, 0],
    [0, cols],
    [rows, cols],
    [rows, -cols],
  ],
];

/** Wrapping is blamed only if one way of doing it accounts for every bad move. */
function badMoveCause(size: Size, length: number, squareOf: (place: number) => Coordinates): Cause {
  let ways = wrapsOf(size);
  for (let place = 1; place < length && ways.length > 0; place++) {
    const [from, to] = [squareOf(place - 1), squareOf(place)];
    const [down, across] = [to[0] - from[0], to[1] - from[1]];
    const explains = ([rows, cols]: Coordinates): boolean =>
      isJump(down + rows, across + cols) || isJump(down - rows, across - cols);
    if (!isJump(down, across)) ways = ways.filter((way) => way.some(explains));
  }
  return ways.length > 0 ? 'wrap-around' : 'move-table';
}

export function boardFaultCause(numbering: Numbering, fault: Fault): Cause {
  const { order, distinct, links } = numbering;
  if (isFragment(numbering)) return 'cut-off';
  if (fault.kind === 'not-a-move') {
    return badMoveCause(numbering, order.length, (place) => coordinatesOf(numbering, order[place]));
  }
  const isFull = order.length === areaOf(numbering);
  if (isFull && fault.move >= order.length - 1) return 'last-number';
  if (fault.kind === 'repeated-number') return 'no-undo';
  if (fault.move === 1) return 'count-not-reset';
  // A whole path with gaps in its numbers: the counter went up on each placement and never came down.
  return links === distinct - 1 ? 'no-undo' : 'marked-late';
}

export function listFaultCause(
  reading: Reading,
  fault: Fault,
  length: number,
  squareOf: (place: number) => Coordinates,
): Cause {
  if (fault.kind === 'off-board') return 'bounds';
  if (fault.kind === 'revisit')
    return String(fault.to) === String(reading.start) ? 'zero-start' : 'marked-late';
  return length > areaOf(reading) ? 'no-undo' : badMoveCause(reading, length, squareOf);
}

export function unfinishedCause(reading: Reading, last: Coordinates): Cause {
  const hasExit = (from: Coordinates): boolean =>
    neighboursOf(reading, squareAt(reading, from))
      .map((square) => coordinatesOf(reading, square))
      .some(([row, column]) => reading.board[row - 1][column - 1] === 0);
  const lacksOne = reading.visited === areaOf(reading) - 1;
  const isList = reading.form !== 'board' && reading.form !== 'flat-board';
  if (lacksOne && isList && hasExit(reading.start) && !hasExit(last)) return 'start-left-out';

  const reason = reading.notes.includes('size-guessed') ? null : reasonAgainst({ ...reading, closed: false });
  if (reason) return reason === 'colours' ? 'wrong-colour' : 'no-tour-exists';
  if (reading.visited === 1) return 'emptied';
  if (!hasExit(last)) return 'dead-end';
  return lacksOne ? 'last-number' : 'first-blocked';
}

export const reportsOverflow = (text: string): boolean =>
  /RecursionError|StackOverflow|stack overflow|maximum call stack|0xC00000FD|3221225725|栈溢出/i.test(text);
