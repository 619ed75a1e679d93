import type { Puzzle } from '../../../engine/solve/verdict.ts';
import { writeSize } from '../../../text/input.ts';

export const solvePath = (puzzle: Puzzle): string =>
  `solve/?board=${writeSize(puzzle)}&start=${puzzle.start}${puzzle.closed ? '&closed=true' : ''}`;
