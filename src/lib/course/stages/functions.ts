// Finds and replaces whole functions in a reader's program, by their names. It need not compile.

import { nameIn, READER_LANGUAGE_NAMES, type ReaderLanguage } from '../../base/index.ts';
import { codeOf } from '../../homework/index.ts';

export interface SourceText {
  readonly text: string;
  readonly language: ReaderLanguage;
}

/** Lines, counted from 0. `from` is the comment above it, and `to` is the first line after it. */
interface Span {
  readonly from: number;
  readonly heading: number;
  readonly to: number;
}

const lineAt = (text: string, index: number): number => text.slice(0, index).split('\n').length - 1;
const indentOf = (line: string): number => line.search(/\S/);

/** Comments and strings are blanked, and keep their lines. */
export function bareCode({ text, language }: SourceText): string {
  const code = codeOf(text, READER_LANGUAGE_NAMES[language]);
  return text.replace(/[^\n]/g, (_, index: number) => code[index]);
}

const HEADING = /^(?:def +(\w+) *\(|[ \t]*(?!else\b)(?:[\w[\]<>]+[ *]+)+(\w+) *\([^(){};]*\)[\w\s,]*\{)/gm;

const namesIn = (code: string): string[] =>
  [...code.matchAll(HEADING)].map(([, python, other]) => python ?? other);

export const functionNames = (source: SourceText): string[] => namesIn(bareCode(source));

function pythonSpan(code: string, name: string): Omit<Span, 'from'> | null {
  const lines = code.split('\n');
  const heading = lines.findIndex((line) => new RegExp(`^def +${name} *\\(`).test(line));
  if (heading < 0) return null;
  const next = lines.findIndex((line, i) => i > heading && /^[^\s)]/.test(line));
  const last = lines.slice(0, next < 0 ? undefined : next).findLastIndex((line) => indentOf(line) >= 0);
  return { heading, to: last + 1 };
}

function bracedSpan(code: string, name: string): Omit<Span, 'from'> | null {
  const opening = new RegExp(`\\b${name}\\s*\\([^(){};]*\\)[\\w\\s,]*\\{`).exec(code);
  if (!opening) return null;
  let depth = 0;
  for (let index = opening.index; index < code.length; index++) {
    if (code[index] === '{') depth++;
    if (code[index] !== '}' || --depth > 0) continue;
    // In Java, a function that lacks a brace ends with its class.
    const swallows = namesIn(code.slice(opening.index + opening[0].length, index)).length > 0;
    return swallows ? null : { heading: lineAt(code, opening.index), to: lineAt(code, index) + 1 };
  }
  return null;
}

export function spanOf(source: SourceText, name: string): Span | null {
  const code = bareCode(source);
  const span = (source.language === 'py' ? pythonSpan : bracedSpan)(code, nameIn(source.language, name));
  if (!span) return null;
  const [lines, bare] = [source.text.split('\n'), code.split('\n')];
  const isComment = (i: number): boolean => bare[i].trim() === '' && /^\s*(?:\/[/*]|\*|# )/.test(lines[i]);
  let from = span.heading;
  while (from > 0 && isComment(from - 1)) from--;
  return { ...span, from };
}

/** With the comment above it. Null if there is none of that name, or its braces do not close. */
export function functionIn(source: SourceText, name: string): string | null {
  const span = spanOf(source, name);
  return span && source.text.split('\n').slice(span.from, span.to).join('\n');
}

/** The line of its heading, counted from 1. */
export function lineOfFunction(source: SourceText, name: string): number | null {
  const span = spanOf(source, name);
  return span && span.heading + 1;
}

export function isWithin(source: SourceText, name: string, line: number | null): boolean {
  const span = spanOf(source, name);
  return !!span && line !== null && line > span.heading && line <= span.to;
}

function spliced(source: SourceText, from: number, to: number, added: readonly string[]): SourceText {
  const lines = source.text.split('\n');
  return { ...source, text: [...lines.slice(0, from), ...added, ...lines.slice(to)].join('\n') };
}

/** Null if it has no function of that name. */
export function replacing(source: SourceText, name: string, text: string): SourceText | null {
  const span = spanOf(source, name);
  return span && spliced(source, span.from, span.to, [text]);
}

/** Puts a paragraph before the first of these functions that it has. Null if it has none of them. */
export function inserting(source: SourceText, text: string, before: readonly string[]): SourceText | null {
  const span = before.map((name) => spanOf(source, name)).find((each) => each !== null);
  const gap = source.language === 'py' ? ['', ''] : [''];
  return span ? spliced(source, span.from, span.from, [text, ...gap]) : null;
}

export function removing(source: SourceText, name: string): SourceText {
  const span = spanOf(source, name);
  if (!span) return source;
  const next = source.text.split('\n').findIndex((line, i) => i >= span.to && line.trim() !== '');
  return spliced(source, span.from, next < 0 ? span.to : next, []);
}
