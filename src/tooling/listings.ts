// The teaching programs as modules, one for each file and page language, so that a page loads only what it shows.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { traitsOf } from '../lib/engine/index.ts';
import {
  CODE_FORMS,
  CODE_LANGUAGES,
  listingFile,
  readComparison,
  type CodeLanguage,
  type Listing,
  type ListingLine,
} from '../lib/race/index.ts';
import { PATTERN_PUZZLES, patternFile, type PatternPart, type PatternPuzzle } from '../lib/course/index.ts';
import { LANGUAGES, readChoice, type Language } from '../lib/base/index.ts';
import { withChineseComments } from './comments.ts';
import { moduleOf } from './generated.ts';
import { highlightLines } from './highlight.js';
import { cutPattern } from './pattern.ts';

/** The full programs, and the short ones in C89. No two files share a name. */
const FOLDERS = ['content/listings', 'content/listings/short'];
const TAG = /\s*(?:\/[/*]|#) @(\w+)(?: \*\/)?$/;

export const listingFiles = (): string[] =>
  FOLDERS.flatMap((folder) => readdirSync(folder)).filter((file) => /\.(c|java|py|ts)$/.test(file));

export function sourceOf(file: string): string[] {
  const path = FOLDERS.map((folder) => `${folder}/${file}`).find(existsSync);
  if (!path) throw new Error(`There is no listing called ${file}.`);
  return readFileSync(path, 'utf8').trimEnd().split(/\r?\n/);
}

/** For each line of a C program, the function that it belongs to. The comment above a function is part of it. */
function functionNames(source: readonly string[]): (string | undefined)[] {
  const names = source.map((): string | undefined => undefined);
  for (const [i, line] of source.entries()) {
    const name = /^\w+ (\w+)\(.*\{$/.exec(line)?.[1];
    if (name) names.fill(name, source.lastIndexOf('', i) + 1, source.indexOf('}', i) + 1);
  }
  return names;
}

/** A teaching program, coloured, with its tags taken out of the text. */
export async function readListing(page: Language, file: string): Promise<Listing> {
  const source = sourceOf(file);
  const english = source.map((line) => line.replace(TAG, ''));
  const lines = page === 'zh' ? withChineseComments(file, english) : english;
  const coloured = await highlightLines(lines.join('\n'), file.split('.')[1] as CodeLanguage);
  return { file, lines: coloured.map((pieces, i) => ({ pieces, tag: TAG.exec(source[i])?.[1] })) };
}

/** Some functions of a C program, in the sequence named, with an empty line between them. */
export async function readFunctions(page: Language, file: string, names: string[]): Promise<Listing> {
  const { lines } = await readListing(page, file);
  const owners = functionNames(sourceOf(file));
  const functions = names.map((name) => {
    if (!owners.includes(name)) throw new Error(`${file} has no function called ${name}.`);
    return lines.filter((_, i) => owners[i] === name);
  });
  return { file, lines: functions.flatMap((body) => [{ pieces: [] }, ...body]).slice(1) };
}

/** The `solve` function of each puzzle's program, less the comment above it, as one pattern. */
export async function readPattern(page: Language): Promise<PatternPart[]> {
  const solveOf = async (puzzle: PatternPuzzle): Promise<ListingLine[]> =>
    (await readFunctions(page, patternFile(puzzle), ['solve'])).lines.slice(1);
  return cutPattern(await Promise.all(PATTERN_PUZZLES.map(solveOf)));
}

/** A widget in a lesson, as lessons.js describes it. */
interface Figure {
  readonly widget: 'Code' | 'Functions' | 'Pattern';
  readonly page: Language;
  readonly props: Partial<Record<string, string>>;
}

function openingListing({ widget, page, props }: Figure): Promise<Listing | PatternPart[]> {
  if (widget === 'Pattern') return readPattern(page);
  if (widget === 'Functions') return readFunctions(page, props.file ?? '', (props.names ?? '').split(' '));
  const { state } = readComparison(`${props.run ?? ''}&show=left`);
  const { listing } = traitsOf(state.show === 'right' ? state.right : state.left);
  const form = readChoice(props.form ?? 'recursive', CODE_FORMS, 'form');
  return readListing(
    page,
    listingFile(listing, form, readChoice(props.language ?? 'c', CODE_LANGUAGES, 'language')),
  );
}

const ROOT = 'virtual:listings';

/** A module's name must not end as the file's does, or Vite would compile it as that language. */
function loaders(): string {
  const loader = (page: Language, file: string): string =>
    `'${file}': () => import('${ROOT}/${page}/${file}/listing')`;
  const pages = LANGUAGES.map((page) => `${page}: { ${listingFiles().map((file) => loader(page, file))} }`);
  return `export default { ${pages} };`;
}

export const listingModules = (): Plugin => ({
  name: ROOT,
  resolveId: (source) => (source.startsWith(ROOT) ? `\0${source}` : null),
  async load(id) {
    if (!id.startsWith(`\0${ROOT}`)) return null;
    const [, kind, name] = id.split('/');
    if (!kind) return loaders();
    if (kind !== 'figure') return moduleOf(await readListing(kind as Language, name));
    return moduleOf(await openingListing(JSON.parse(Buffer.from(name, 'base64url').toString())));
  },
});
