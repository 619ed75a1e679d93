// A program of content/line-by-line, as the figure shows it and hands it out.

import type { LineRun } from './run.ts';

export interface SteppedLine {
  readonly text: string;
  /** Its number among the lines that can be lit, or null if it is never a step. */
  readonly line: number | null;
}

/** A closing brace, C's declarations, and the rest of Java's heading. */
const NO_STEP = /^ *(\}|int \w+(, \w+)*;|int number\) \{)$/;

/** The lines of `visit`, numbered as in `LINE_OF`. */
export function visitLines(source: string): SteppedLine[] {
  const lines = source.split(/\r?\n/);
  const first = lines.findIndex((text) => /\w visit\(/.test(text));
  const indent = lines[first].search(/\S/);
  let count = 0;
  return lines
    .slice(first, lines.indexOf('', first))
    .map((text) => ({ text: text.slice(indent), line: NO_STEP.test(text) ? null : count++ }));
}

/** The whole program, set to this run's board and start. */
export const programFor = (source: string, { size, start }: LineRun): string =>
  source
    .replace(/rows, cols = \d+, \d+/, `rows, cols = ${size.rows}, ${size.cols}`)
    .replace(/rows = \d+, cols = \d+/, `rows = ${size.rows}, cols = ${size.cols}`)
    .replace(/visit\(\d+, \d+, 1\)/, `visit(${start[0]}, ${start[1]}, 1)`);
