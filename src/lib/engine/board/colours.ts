// Each move changes colour, on any board. So a tour has as many squares of its start's colour as of the other or,
// if it is open, one more.

import { columnOf, rowOf, squaresOf, type Shape, type Square } from './board.ts';

/** 0 for the colour of the top left corner, and 1 for the other. */
export const colourOf = (shape: Shape, square: Square): number =>
  (rowOf(shape, square) + columnOf(shape, square)) % 2;

/** The squares of the start's colour, and the others. */
export function squaresByColour(shape: Shape, start: Square): [own: Square[], other: Square[]] {
  const groups: [Square[], Square[]] = [[], []];
  for (const square of squaresOf(shape))
    groups[colourOf(shape, square) ^ colourOf(shape, start)].push(square);
  return groups;
}

/** All the squares of a colour that has too many for a tour from this start, or null if neither has. */
export function colourSurplus(shape: Shape, start: Square, closed: boolean): Square[] | null {
  const [own, other] = squaresByColour(shape, start);
  if (other.length > own.length) return other;
  return own.length > other.length + (closed ? 0 : 1) ? own : null;
}
