import { expect } from 'vitest';
import { search } from '../../dist/lib/index.js';
import { COLUMN_CHANGE, ROW_CHANGE } from '../../src/lib/engine/board/moves.ts';
import { backtracks, sorted, squaresAtSteps } from '../support/lesson-searches.ts';
import { LANGUAGES, readLesson } from '../support/lessons.ts';
import { everyPuzzle, readShort } from '../support/short-listings.ts';

export function numbers() {
  const lessons = LANGUAGES.map((language) => readLesson(language, '09-write-it-yourself.md'));
  for (const lesson of lessons)
    for (const changes of [ROW_CHANGE, COLUMN_CHANGE])
      expect(lesson).toContain(`| ${changes.slice(1).join(' | ')} |`);

  const links = lessons.flatMap((lesson) => squaresAtSteps(lesson, sorted('board=4x4')));
  expect(links).toHaveLength(4);
  for (const { named, seen } of links) expect(seen).toContain(named);

  // The remedy is the one in our program, which stages.test.ts runs from every start.
  const program = readShort('stage5.c');
  const limit = Number(/placements == (\d+)/.exec(program)[1]);
  const [key, noise] = /10 \* s\[k\] \+ rand\(\) % (\d+)/.exec(program);
  for (const lesson of lessons) expect(lesson).toContain(key);

  const solvable = everyPuzzle().filter(({ exists }) => exists);
  const lost = solvable.filter(
    ({ rows, cols, start }) => search({ rows, cols, start, limit }).outcome === 'limit',
  );
  expect(backtracks(sorted('board=10x9'))).toBe(0);
  const arraySide = Number(/#define MAX (\d+)/.exec(program)[1]) + 1;
  return [arraySide, solvable.length, lost.length, limit, noise];
}
