import { expect } from 'vitest';
import { isMissed } from '../../src/lib/explore/solve/ui/proof/pictures.ts';
import { explored, firstDeadEnd, placements, plain, written } from '../support/lesson-searches.ts';
import { readLesson } from '../support/lessons.ts';

function expectLinks() {
  const lesson = readLesson('en', '06-when-there-is-no-tour.md');
  expect(lesson).toContain(`start=1,2&step=${firstDeadEnd(explored(plain('start=1,2'), 100)).step}"`);
  const puzzle = { rows: 4, cols: 5, start: [2, 1], closed: false };
  const missed = [...Array(20).keys()].filter((square) => isMissed(puzzle, square));
  expect(lesson).toContain(
    `(#step=3${missed.map((square) => `&square=${written(puzzle, square)}`).join('')})`,
  );
}

export function numbers() {
  expectLinks();
  return [placements(plain('start=1,2')), 5 * 5, Math.ceil(25 / 2), 7 * 7, 1991];
}
