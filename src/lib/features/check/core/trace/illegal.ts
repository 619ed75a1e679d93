// The steps that no search may take, whatever its order or its pruning.

import {
  tourLengthOf,
  contains,
  coordinatesOf,
  rectangleOf,
  squareAt,
  type Coordinates,
  type Shape,
} from '../../../../engine/board/board.ts';
import { COLUMN_CHANGE, MOVES, ROW_CHANGE } from '../../../../engine/board/moves.ts';
import { isJump } from '../reader/finding.ts';
import type { Entries } from './entries.ts';
import type { Sign } from './misstep.ts';
import { TracedBoard } from './traced-board.ts';

/** Whether a move off the board comes in again here: by a flat index, or by a negative one in Python. */
function wrapsTo(size: Shape, from: Coordinates, to: Coordinates): boolean {
  const wrapped = (line: number, lines: number): number => (line < 1 ? line + lines : line);
  return MOVES.some((move) => {
    const [row, column] = [from[0] + ROW_CHANGE[move], from[1] + COLUMN_CHANGE[move]];
    const isFlat = squareAt(size, [row, column]) === squareAt(size, to);
    return isFlat || (wrapped(row, size.rows) === to[0] && wrapped(column, size.cols) === to[1]);
  });
}

/** On a small board, a wrong entry can look like a wrap. But it always makes the same change, and wraps vary. */
function onlyWraps(size: Shape, { numbers, rows, cols }: Entries, first: number): boolean {
  const path = new Map<number, Coordinates>();
  const changes = new Set<string>();
  for (let index = 0; index < Math.min(numbers.length, first + 100); index++) {
    const [from, to]: [Coordinates | undefined, Coordinates] = [
      path.get(numbers[index] - 1),
      [rows[index], cols[index]],
    ];
    if (from && !wrapsTo(size, from, to)) return false;
    if (from && !isJump(to[0] - from[0], to[1] - from[1]))
      changes.add(`${to[0] - from[0]},${to[1] - from[1]}`);
    path.set(numbers[index], to);
  }
  return changes.size > 1;
}

/** Whether the squares alone are those of a plain backtracking search, well past this entry. */
function isRightButForNumbers(size: Shape, { rows, cols }: Entries, first: number): boolean {
  const position = new TracedBoard(size);
  for (let index = 0; index < Math.min(rows.length, first + 30); index++) {
    if (!contains(size, [rows[index], cols[index]])) return false;
    const square = squareAt(size, [rows[index], cols[index]]);
    while (position.path.length > 0 && position.untried.length === 0) position.lift();
    if (position.path.length > 0 && !position.untried.includes(position.moveTo(square))) return false;
    position.place(square);
  }
  return true;
}

/** What is wrong with this entry's square, once the position has gone back to where its number says. */
function squareFault(position: TracedBoard, entries: Entries, index: number): Sign | null {
  const { size, path } = position;
  const to: Coordinates = [entries.rows[index], entries.cols[index]];
  const outside = contains(rectangleOf(size), to) ? 'hole' : 'off-board';
  if (path.length === 0) return contains(size, to) ? null : outside;
  const square = squareAt(size, to);
  const move = contains(size, to) ? position.moveTo(square) : 0;
  if (move === 0) {
    const from = coordinatesOf(size, position.knight);
    if (isJump(to[0] - from[0], to[1] - from[1])) return outside;
    return contains(size, to) && onlyWraps(size, entries, index) ? 'wrapped' : 'not-a-move';
  }
  if (position.isTaken(square)) return square === path[0] ? 'start-again' : 'revisit';
  return position.triedHere.includes(move) ? 'repeat' : null;
}

/** Null if the entry is legal. */
export function illegalSign(position: TracedBoard, entries: Entries, index: number): Sign | null {
  const { numbers } = entries;
  const isNext = numbers[index] - numbers[0] === position.path.length;
  const sign = isNext ? squareFault(position, entries, index) : 'number';
  if (sign === null || !isRightButForNumbers(position.size, entries, index)) return sign;
  // A count of calls rises too, but it does not stop the program at the board's size.
  const onlyRises =
    numbers.length <= tourLengthOf(position.size) && numbers.every((number, i) => number === numbers[0] + i);
  return onlyRises ? 'count-rises' : 'number';
}
