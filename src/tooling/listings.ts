// The teaching programs as modules, one for each file and page language, so that a page loads only what it shows.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { traitsOf } from '../lib/engine/index.ts';
import {
  CODE_FORMS,
  CODE_LANGUAGES,
  languageOfFile,
  listingFile,
  readComparison,
  type Listing,
  type ListingLine,
} from '../lib/race/index.ts';
import { PATTERN_PUZZLES, patternFile, type PatternPart, type PatternPuzzle } from '../lib/course/index.ts';
import { LANGUAGES, nameIn, readChoice, READER_LANGUAGES, type Language } from '../lib/base/index.ts';
import { withChineseComments } from './comments.ts';
import { moduleOf } from './generated.ts';
import { highlightLines } from './highlight.js';
import { cutPattern } from './pattern.ts';

/** The full programs, and the short ones. No two files share a name. */
const FOLDERS = ['content/listings', 'content/listings/short'];
const TAG = /\s*(?:\/[/*]|#) @(\w+)(?: \*\/)?$/;

export const listingFiles = (): string[] =>
  FOLDERS.flatMap((folder) => readdirSync(folder)).filter((file) => /\.(c|java|py|ts)$/.test(file));

export function sourceOf(file: string): string[] {
  const path = FOLDERS.map((folder) => `${folder}/${file}`).find(existsSync);
  if (!path) throw new Error(`There is no listing called ${file}.`);
  return readFileSync(path, 'utf8').trimEnd().split(/\r?\n/);
}

const indentOf = (line: string): number => line.search(/\S|$/);

/** The lines of a function, from the comment above it. Ours stand between empty lines, and have none inside. */
function spanOf(file: string, name: string): { from: number; to: number; indent: number } {
  const source = [...sourceOf(file), ''];
  const language = languageOfFile(file);
  const heading = new RegExp(`^ *(\\w+ )+${language === 'py' ? nameIn(language, name) : name}\\(.*[{:]$`);
  const at = source.findIndex((line) => heading.test(line) && !/^ *(if|while|else) /.test(line));
  if (at < 0) throw new Error(`${file} has no function called ${name}.`);
  const indent = indentOf(source[at]);
  const to = source.findIndex((line, i) => i > at && (line === '' || indentOf(line) < indent));
  return { from: source.lastIndexOf('', at) + 1, to, indent };
}

/** A teaching program, coloured, with its tags taken out of the text. */
export async function readListing(page: Language, file: string): Promise<Listing> {
  const source = sourceOf(file);
  const english = source.map((line) => line.replace(TAG, ''));
  const lines = page === 'zh' ? withChineseComments(file, english) : english;
  const coloured = await highlightLines(lines.join('\n'), languageOfFile(file));
  return { file, lines: coloured.map((pieces, i) => ({ pieces, tag: TAG.exec(source[i])?.[1] })) };
}

/** Some functions of a short program, in the sequence named, with an empty line between them. */
export async function readFunctions(page: Language, file: string, names: string[]): Promise<Listing> {
  const { lines } = await readListing(page, file);
  const functions = names.map((name) => {
    const { from, to, indent } = spanOf(file, name);
    return lines.slice(from, to).map(({ pieces: [[text, kind], ...rest], tag }): ListingLine => ({
      pieces: [[text.slice(indent), kind], ...rest],
      tag,
    }));
  });
  return { file, lines: functions.flatMap((body) => [{ pieces: [] }, ...body]).slice(1) };
}

/** A program's file in each of the reader's languages, or only this one if it lacks any. */
function versionsOf(file: string): string[] {
  const files = READER_LANGUAGES.map((language) => file.replace(/\w+$/, language));
  return files.every((each) => listingFiles().includes(each)) ? files : [file];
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

function openingListing({ widget, page, props }: Figure): Promise<Listing | Listing[] | PatternPart[]> {
  if (widget === 'Pattern') return readPattern(page);
  if (widget === 'Functions') {
    const names = (props.names ?? '').split(' ');
    return Promise.all(versionsOf(props.file ?? '').map((file) => readFunctions(page, file, names)));
  }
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
