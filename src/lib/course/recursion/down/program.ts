// `down(n)`, a first recursion. Its body is data, so that it can be varied, run here, and written in each language.

import type { ReaderLanguage } from '../../../base/index.ts';

export type Statement =
  /** Returns if `n` passes the test. */
  | { readonly kind: 'stop'; readonly test: '==' | '>' | '<'; readonly value: number }
  /** Prints the word, `n` and a space. */
  | { readonly kind: 'print'; readonly word: string }
  /** Calls `down(n + change)`. */
  | { readonly kind: 'call'; readonly change: number };

export const stop = (value: number, test: '==' | '>' | '<' = '=='): Statement => ({
  kind: 'stop',
  test,
  value,
});
export const print = (word = ''): Statement => ({ kind: 'print', word });
export const call = (change: number): Statement => ({ kind: 'call', change });

export const FIRST_EXAMPLE = [stop(0), print('in'), call(-1), print('out')];

const PRINTS: Record<ReaderLanguage, (word: string) => string> = {
  c: (word) => `printf("${word}%d ", n);`,
  java: (word) => `System.out.print(${word && `"${word}" + `}n + " ");`,
  py: (word) => `print(${word ? `f"${word}{n}"` : 'n'}, end=" ")`,
};

export function statementText(statement: Statement, language: ReaderLanguage): string {
  if (statement.kind === 'print') return PRINTS[language](statement.word);
  if (statement.kind === 'stop') {
    const test = `n ${statement.test} ${statement.value}`;
    return language === 'py' ? `if ${test}: return` : `if (${test}) return;`;
  }
  const { change } = statement;
  const argument = change === 0 ? 'n' : `n ${change < 0 ? '-' : '+'} ${Math.abs(change)}`;
  return `down(${argument})${language === 'py' ? '' : ';'}`;
}

/** The heading, and then a line for each statement. Null is a line for the reader to fill. */
export function downLines(body: readonly (Statement | null)[], language: ReaderLanguage): string[] {
  const lines = body.map((statement) => (statement ? statementText(statement, language) : '________'));
  if (language === 'py') return ['def down(n):', ...lines.map((line) => `    ${line}`)];
  return [
    `${language === 'java' ? 'static ' : ''}void down(int n) {`,
    ...lines.map((line) => `  ${line}`),
    '}',
  ];
}
