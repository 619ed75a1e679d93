import { expect } from 'vitest';
import { sorted, squaresAtSteps } from '../support/lesson-searches.ts';
import { LANGUAGES, readLesson } from '../support/lessons.ts';

export function numbers() {
  const pages = LANGUAGES.map((language) => readLesson(language, 'stage-4.md'));
  const links = pages.flatMap((page) => squaresAtSteps(page, sorted('board=4x4')));
  expect(links).toHaveLength(4);
  for (const { named, seen } of links) expect(seen).toContain(named);
  return [];
}
