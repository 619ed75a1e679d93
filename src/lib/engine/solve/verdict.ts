// Whether a rectangle has a tour, decided without a search.
//
// Each reason is a complete proof for the puzzle that it is given for. The boards are those of
// Cull and De Curtins (1978) for open tours and Schwenk (1991) for closed ones. That nothing else
// stands in the way is shown by tour.ts, which builds a tour for every other puzzle.

import type { Coordinates, Shape, Size } from '../board/board.ts';

/** On any board. For one with holes, none of the theorems here holds: engine/holes decides it. */
export interface ShapePuzzle extends Shape {
  readonly start: Coordinates;
  readonly closed: boolean;
}

/** On a whole rectangle. */
export type Puzzle = ShapePuzzle & Size;

export type Reason = 'too-narrow' | 'colours' | 'four-rows' | 'small-case';

/** Why the puzzle has no tour, or null if it has one. */
export function reasonAgainst(puzzle: Puzzle): Reason | null {
  if (puzzle.rows === 1 && puzzle.cols === 1 && !puzzle.closed) return null;
  if (isTooNarrow(puzzle)) return 'too-narrow';
  if (failsOnColours(puzzle)) return 'colours';
  if (failsOnFourRows(puzzle)) return 'four-rows';
  if (isSmallException(puzzle)) return 'small-case';
  return null;
}

/** On one line the knight cannot move. On two it moves two squares along, and misses every other pair. */
const isTooNarrow = ({ rows, cols }: Size): boolean => Math.min(rows, cols) <= 2;

/** Moves alternate colours, so with one square extra a tour starts and ends on the corners' colour. */
function failsOnColours({ rows, cols, start: [row, column], closed }: Puzzle): boolean {
  return rows % 2 === 1 && cols % 2 === 1 && (closed || (row + column) % 2 === 1);
}

/**
 * Half the squares are on the two outer lines, and no move joins two of them. A tour that is closed, or
 * starts on an inner line, must then alternate inner and outer. It alternates colours too, so all the
 * outer squares would have one colour, and they do not.
 */
function failsOnFourRows({ rows, cols, start: [row, column], closed }: Puzzle): boolean {
  const fails = (lines: number, line: number): boolean => lines === 4 && (closed || line === 2 || line === 3);
  return fails(rows, row) || fails(cols, column);
}

/** What the arguments above leave over: boards of at most 24 squares, settled by exhaustive search. */
function isSmallException({ rows, cols, start: [row, column], closed }: Puzzle): boolean {
  const [width, length, across, along] = rows <= cols ? [rows, cols, row, column] : [cols, rows, column, row];
  if (width === 4) return length === 4;
  if (width !== 3) return false;
  if (length === 7) return across === 2 && along === 4;
  if (length === 8) return closed || (across === 2 && (along === 3 || along === 6));
  return length === 3 || length === 5 || length === 6;
}
