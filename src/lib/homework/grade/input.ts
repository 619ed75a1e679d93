// What a program is given for a case.

import { gridOf, HOLE, isRectangle } from '../../engine/index.ts';
import { numbersOf, type Convention } from '../../base/index.ts';
import type { Case, CaseRequest } from './request.ts';

const patternOf = (words: string): RegExp => new RegExp(String.raw`\{(${words})\}|\b(${words})\b`, 'gi');

const WORD = patternOf('rows|cols|row|col');
/** On a whole rectangle, the words for holes are plain text. */
const HOLED_WORD = patternOf('rows|cols|row|col|count|holes|map');

/** `\n` stands for a new line, since few shells make one easily. */
export const usualPattern = ({
  columnFirst,
  withHoles,
}: Convention & Pick<CaseRequest, 'withHoles'>): string =>
  `ROWS COLS\\n${columnFirst ? 'COL ROW' : 'ROW COL'}${withHoles ? '\\nCOUNT\\nHOLES' : ''}`;

export const wordsIn = (pattern: string): string[] =>
  [...pattern.replaceAll('\\n', '\n').matchAll(HOLED_WORD)].map(([word]) =>
    word.replace(/[{}]/g, '').toLowerCase(),
  );

/** A program can be asked only what its input has room for. */
export function limitsOf(
  pattern: string,
): Pick<CaseRequest, 'squaresOnly' | 'cornerOnly'> & { readsBoard: boolean; readsHoles: boolean } {
  const words = wordsIn(pattern);
  const sides = ['rows', 'cols'].filter((word) => words.includes(word)).length;
  return {
    readsBoard: sides > 0,
    readsHoles: words.includes('holes') || words.includes('map'),
    squaresOnly: sides === 1,
    cornerOnly: !words.includes('row') || !words.includes('col'),
  };
}

export function inputFor(trial: Case, pattern: string, convention: Convention): string {
  const { rows, cols, holes = [], start } = trial;
  const [row, col] = numbersOf(start, { fromZero: convention.fromZero, columnFirst: false });
  const values: Record<string, number | string> = {
    ...{ rows, cols, row, col },
    count: holes.length,
    holes: holes.map((hole) => numbersOf(hole, convention).join(' ')).join('\n'),
    map: gridOf(trial, [])
      .map((cells) => cells.map((cell) => (cell === HOLE ? '#' : '.')).join(''))
      .join('\n'),
  };
  const text = pattern
    .replaceAll('\\n', '\n')
    .replace(isRectangle(trial) ? WORD : HOLED_WORD, (_, braced?: string, bare?: string) =>
      String(values[(braced ?? bare ?? '').toLowerCase()]),
    );
  return text.endsWith('\n') ? text : `${text}\n`;
}
