// The marks of one program, for a person, a spreadsheet, a script and Gradescope.

import {
  caseName,
  countOf,
  detailsOf,
  linesOfMark,
  wordPassed,
  type CaseMark,
} from '../../lib/homework/index.ts';
import { OUR_CONVENTION, sentenceCell, writeCsv, writeHoles, type Language } from '../../lib/base/index.ts';
import { gradeText } from './words.ts';

export const FORMATS = ['text', 'csv', 'json', 'gradescope'] as const;
export type ReportFormat = (typeof FORMATS)[number];

const nameOf = (mark: CaseMark, language: Language): string => caseName(mark, OUR_CONVENTION, language);

export const linesOf = (mark: CaseMark, language: Language): string[] =>
  linesOfMark(mark, OUR_CONVENTION, language);

/** `problem` is why the program could not be run. */
export const REPORTS: Record<
  ReportFormat,
  (marks: readonly CaseMark[], seed: string, language: Language, problem?: string) => string
> = {
  text: (marks, _, language) =>
    [...marks.flatMap((mark) => linesOf(mark, language)), '', wordPassed(marks, language), ''].join('\n'),
  csv: (marks, seed) =>
    writeCsv([
      [
        'seed',
        'rows',
        'cols',
        'start_row',
        'start_col',
        'status',
        'reason',
        'diagnosis',
        ...(marks[0]?.holes ? ['holes'] : []),
      ],
      ...marks.map(({ rows, cols, holes, start, status, reason, diagnosis }) => [
        seed,
        rows,
        cols,
        ...(start ?? []),
        status,
        reason,
        diagnosis && sentenceCell(diagnosis.join(' ')),
        ...(holes ? [writeHoles({ rows, cols, holes })] : []),
      ]),
    ]),
  json: (marks, seed) =>
    `${JSON.stringify({ passed: countOf('pass', marks), unclear: countOf('unclear', marks), seed, cases: marks })}\n`,
  gradescope(marks, _, language, problem) {
    const tests = marks.map((mark) => ({
      // Gradescope has no third status.
      name:
        mark.status === 'unclear'
          ? gradeText[language].unclear(nameOf(mark, language))
          : nameOf(mark, language),
      score: Number(mark.status === 'pass'),
      max_score: 1,
      status: mark.status === 'pass' ? 'passed' : 'failed',
      output: detailsOf(mark, language).join('\n'),
    }));
    const output = [wordPassed(marks, language), ...(problem ? [problem] : [])].join(' ');
    return `${JSON.stringify({ score: countOf('pass', marks), output, tests }, null, 2)}\n`;
  },
};
