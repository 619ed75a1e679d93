// The small problems that the construction asks, each within one block and in that block's own squares.
// There are finitely many, whatever the size of the board, and the tests solve them all.

import { areaOf, columnOf, rowOf, squareAt, type Size, type Square } from '../board/board.ts';
import { hingesOf, linkOf, type Link } from './hinges.ts';
import { blockBeyond, DOWN, LEFT, RIGHT, UP, type Block } from './layout.ts';
import type { Puzzle } from './verdict.ts';

/** Asks for a path that visits every square of a block once. */
export interface BlockProblem extends Size {
  readonly from: Square;
  /** Where the path ends, if that matters. */
  readonly to?: Square;
  /** Moves that the path must make, in either direction. No two share a square. */
  readonly keep?: readonly Link[];
  /** Squares that are left to another path. */
  readonly skip?: readonly Square[];
}

/** A path from a corner to a square one move away, which that move closes. It has every hinge. */
export const closedHomeProblem = ({ rows, cols }: Size): BlockProblem => ({
  rows,
  cols,
  from: 0,
  to: squareAt({ rows, cols }, [2, 3]),
});

/** A path from the start. It may begin or end in a corner, so the hinges have to be asked for. */
export function openHomeProblem(puzzle: Puzzle, home: Block): BlockProblem {
  const [row, column] = puzzle.start;
  const size = { rows: home.rows, cols: home.cols };
  const keep = [UP, DOWN, LEFT, RIGHT]
    .filter((direction) => blockBeyond(puzzle, home, direction) !== null)
    .flatMap((direction) => hingesOf(size, { ...size, top: 0, left: 0 }, direction))
    .map(linkOf);
  return { ...size, from: squareAt(size, [row - home.top, column - home.left]), keep };
}

/** The path from a to b in the pictures in hinges.ts. It ends in no corner that a later block needs. */
export function detourProblem(breadth: number, depth: number): BlockProblem {
  const size = { rows: breadth, cols: depth };
  if (breadth !== 4) return { ...size, from: squareAt(size, [3, 1]), to: squareAt(size, [2, 1]) };
  return { ...size, from: squareAt(size, [2, 2]), to: squareAt(size, [4, 1]), skip: otherHalfOf(size) };
}

/**
 * A tour of four rows visits the outer squares of one colour with the inner squares of the other, and only
 * then the other half. A detour has to stay in the half that it leaves from.
 */
function otherHalfOf(size: Size): Square[] {
  const squares = Array.from({ length: areaOf(size) }, (_, square) => square);
  return squares.filter((square) => {
    const row = rowOf(size, square);
    const isOuter = row === 0 || row === 3;
    return isOuter === ((row + columnOf(size, square)) % 2 === 0);
  });
}
