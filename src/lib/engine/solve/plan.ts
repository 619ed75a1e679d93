// The construction as a list of instructions: a tour of the home block, then detours that take it through
// one more block at a time. tour.ts carries them out, and stages.ts describes them for a figure.

import { columnOf, rowOf, type Square } from '../board/board.ts';
import { breadthOf, hingesOf, linkOf, type Link } from './hinges.ts';
import { blockBeyond, DOWN, homeOf, LEFT, RIGHT, UP, type Block, type Direction } from './layout.ts';
import { pathFor } from './paths.ts';
import { closedHomeProblem, detourProblem, openHomeProblem } from './problems.ts';
import { reasonAgainst, type Puzzle } from './verdict.ts';

export interface Home {
  readonly block: Block;
  readonly path: readonly Square[];
  /** Whether a move joins the path's ends. If not, the path begins at the puzzle's start. */
  readonly closed: boolean;
}

/** Replaces the move `link` by a walk from `link[0]` through a new block to `link[1]`. */
export interface Detour {
  readonly link: Link;
  /** The squares in between, each less `link[0]`, so that a whole row of blocks can share one array. */
  readonly offsets: readonly number[];
}

export interface Extension {
  readonly block: Block;
  readonly detours: readonly Detour[];
}

/** A closed tour serves every start, so one is built whenever the board has one. */
export function solveHome(puzzle: Puzzle): Home {
  const block = homeOf(puzzle, puzzle.start);
  const closed = reasonAgainst({ ...puzzle, closed: true }) === null;
  const path = pathFor(closed ? closedHomeProblem(block) : openHomeProblem(puzzle, block)).map(
    (square) => (block.top + rowOf(block, square)) * puzzle.cols + block.left + columnOf(block, square),
  );
  return { block, path, closed };
}

/** Every other block, each after the one that it hangs from. */
export function* extensionsOf(puzzle: Puzzle, home: Block): Generator<Extension> {
  const column = [...armOf(puzzle, home, UP), ...armOf(puzzle, home, DOWN)];
  yield* column;
  for (const block of [home, ...column.map((extension) => extension.block)]) {
    yield* armOf(puzzle, block, LEFT);
    yield* armOf(puzzle, block, RIGHT);
  }
}

/** The blocks from `root` to the edge of the board. They are all alike, so one path serves them all. */
function* armOf(puzzle: Puzzle, root: Block, direction: Direction): Generator<Extension> {
  let parent = root;
  let block = blockBeyond(puzzle, root, direction);
  if (block === null) return;
  const breadth = breadthOf(block, direction);
  const problem = detourProblem(breadth, (block.rows * block.cols) / breadth);
  const path = pathFor(problem);
  const shapes = hingesOf(puzzle, root, direction).map(({ along, out }) =>
    path.map((square) => rowOf(problem, square) * along + (columnOf(problem, square) + 1) * out),
  );
  while (block !== null) {
    const detours = hingesOf(puzzle, parent, direction).map((hinge, index) => ({
      link: linkOf(hinge),
      offsets: shapes[index],
    }));
    yield { block, detours };
    parent = block;
    block = blockBeyond(puzzle, parent, direction);
  }
}
