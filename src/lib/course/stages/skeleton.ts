// The program that a stage opens with: the reader's own from the stage before, with room for the new part.

import { nameIn, type ReaderLanguage } from '../../base/index.ts';
import {
  bareCode,
  functionIn,
  functionNames,
  inserting,
  lineOfFunction,
  removing,
  replacing,
} from './functions.ts';
import type { SourceText } from './functions.ts';
import type { BuildStep } from './stages.ts';

/** A function's first lines stay if they only declare, or trace. */
const STAYS = /^\s*(?:int (?:[\w[\], ]+(?: = 0)?);|int\[\] \w+ = new |global |trace\(|\w+ = \[)/;

/** What an empty function returns, so that it compiles. */
function idleLine(heading: string, language: ReaderLanguage): string | null {
  if (language === 'py') return 'pass';
  if (/\bvoid \w/.test(heading)) return null;
  return /\bboolean /.test(heading) ? 'return false;' : 'return 0;';
}

/** One of our functions, with `invitation` in place of its work. */
function emptied(whole: string, language: ReaderLanguage, invitation: string): string {
  const lines = whole.split('\n');
  const heading = lines.findIndex((line) => !/^\s*[/#]/.test(line));
  const work = lines.findIndex((line, i) => i > heading && !STAYS.test(line));
  const indent = ' '.repeat(lines[work].search(/\S/));
  const comment = language === 'py' ? `# ${invitation}` : `/* ${invitation} */`;
  const body = [comment, idleLine(lines[heading], language)].flatMap((line) => (line ? indent + line : []));
  return [...lines.slice(0, work), ...body, ...(language === 'py' ? [] : lines.slice(-1))].join('\n');
}

/** Whether a function does nothing but declare, as in a skeleton. */
export function isEmptied(source: SourceText, name: string): boolean {
  const [heading, ...body] = bareCode({ ...source, text: functionIn(source, name) ?? '' })
    .trim()
    .split('\n');
  const isIdle = (line: string): boolean =>
    STAYS.test(line) || /^\s*(?:pass|return (?:0|false);|\})?\s*$/.test(line);
  return body.length > 0 && /[{:]\s*$/.test(heading) && body.every(isIdle);
}

/** The functions that follow a place in our answer, in case the reader's program has them too. */
const namesAfter = (answer: SourceText, line: number): string[] =>
  functionNames({ ...answer, text: answer.text.split('\n').slice(line).join('\n') });

/** Puts in one function, where our answer has it. Null if the program has no place that we know. */
function withFunction(
  program: SourceText,
  answer: SourceText,
  name: string,
  text: string,
): SourceText | null {
  return (
    replacing(program, name, text) ??
    inserting(program, text, namesAfter(answer, lineOfFunction(answer, name) ?? 0))
  );
}

function withData(program: SourceText, answer: SourceText, variable: string): SourceText | null {
  const mention = new RegExp(`\\b${nameIn(program.language, variable)}\\b`);
  if (mention.test(bareCode(program))) return program;
  const paragraph = answer.text.split(/\n{2,}/).find((text) => mention.test(bareCode({ ...answer, text })));
  const line = answer.text.slice(0, answer.text.indexOf(paragraph ?? '')).split('\n').length;
  return inserting(program, paragraph ?? '', namesAfter(answer, line));
}

/**
 * `earlier` is a program that passed the stage before, and `answer` is ours for this one. Null if `earlier` has
 * been changed so much that we find no place for the new part.
 */
export function skeletonOf(
  stage: BuildStep,
  earlier: SourceText,
  answer: SourceText,
  invitation: string,
): SourceText | null {
  const ours = (name: string): string => functionIn(answer, name) ?? '';
  const blanks = stage.tasks.filter((name) => !stage.keeps.includes(name));
  const steps: ((program: SourceText) => SourceText | null)[] = [
    ...stage.data.map((variable) => (program: SourceText) => withData(program, answer, variable)),
    ...stage.gives.map((name) => (program: SourceText) => withFunction(program, answer, name, ours(name))),
    ...blanks.map(
      (name) => (program: SourceText) =>
        withFunction(program, answer, name, emptied(ours(name), answer.language, invitation)),
    ),
    ...stage.drops.map((name) => (program: SourceText) => removing(program, name)),
  ];
  return steps.reduce<SourceText | null>((program, step) => program && step(program), earlier);
}
