// Every number above 12 in a lesson's prose must be in its file in tests/lesson-figures: computed, or else
// published or plain.

import { expect, test } from 'vitest';
import { ESTIMATE, estimateOf } from '../support/estimates.ts';
import { LANGUAGES, LESSON_FILES, readLesson, slugOf, STAGE_FILES } from '../support/lessons.ts';

const PAGES = [...LESSON_FILES, ...STAGE_FILES];
const modules = import.meta.glob('../lesson-figures/*.ts', { eager: true });
const pathOf = (file) => `../lesson-figures/${slugOf(file)}.ts`;

function numbersIn(text) {
  const notProse =
    /^---[^]*?---|```[^]*?```|\$\$[^$]+\$\$|\$[^$]+\$|(choices|run|to|board|name|step)="[^"]*"|\d+×\d+|\(\d+,\d+\)|A\d{6}|\]\(#[^)]*\)/g;
  const numbers = text.replace(notProse, ' ').match(/\d+(,\d{3})*(\.\d+)?/g);
  return new Set(numbers.map((number) => number.replaceAll(',', '')).filter((number) => Number(number) > 12));
}

test('no file of figures is left over', () => {
  expect(PAGES.map(pathOf)).toEqual(expect.arrayContaining(Object.keys(modules)));
});

test.each(PAGES)('%s quotes the engine’s numbers', (file) => {
  const expected = new Set(modules[pathOf(file)]?.numbers().map(String));
  for (const language of LANGUAGES) expect(numbersIn(readLesson(language, file)), language).toEqual(expected);
});

test.each(PAGES)('%s quotes the forecasts, each as an estimate', (file) => {
  const expected = (modules[pathOf(file)]?.estimates ?? []).map(estimateOf);
  for (const text of LANGUAGES.map((language) => readLesson(language, file))) {
    expect([...text.matchAll(ESTIMATE)].map(([, estimate]) => estimate)).toEqual(expected);
    expect(text.replace(ESTIMATE, '')).not.toMatch(/×\s10[⁰¹²³⁴⁵⁶⁷⁸⁹]/);
  }
});
