import { expect } from 'vitest';
import { search } from '../../dist/lib/index.js';
import { backtracks, sorted } from '../support/lesson-searches.ts';
import { everyPuzzle } from '../support/short-listings.ts';

/** stage-programs.test.ts runs the remedy from every start, with these. */
const [LIMIT, NOISE] = [1000, 20];

export function numbers() {
  const isLost = ({ rows, cols, start }, limit = LIMIT) =>
    search({ rows, cols, start, limit }).outcome === 'limit';
  const solvable = everyPuzzle().filter(({ exists }) => exists);
  expect(isLost({ rows: 12, cols: 12, start: [9, 6] }, 1e6)).toBe(true);
  expect(backtracks(sorted('board=10x9'))).toBe(0);
  return [solvable.length, solvable.filter((puzzle) => isLost(puzzle)).length, LIMIT, NOISE];
}
