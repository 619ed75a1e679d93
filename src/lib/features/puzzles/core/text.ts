import type { Filling } from './model.ts';
import { modelOf, type SlotPuzzle } from './puzzle.ts';

/** A position as lines of text, with a dot for an empty square. */
export function positionLines(puzzle: SlotPuzzle, path: readonly Filling[]): string[] {
  const model = modelOf(puzzle);
  const { side } = model;
  const marks = [...(puzzle.name === 'sudoku' ? puzzle.grid.replaceAll('0', '.') : '.'.repeat(side ** 2))];
  for (const { slot, value } of path)
    marks[model.squareOf(slot, value)] = puzzle.name === 'queens' ? 'Q' : String(value);
  return Array.from({ length: side }, (_, row) => marks.slice(row * side, (row + 1) * side).join(' '));
}
