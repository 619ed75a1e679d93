// All that travels between a reader's devices, with the format in which each part is stored.

import {
  BEST_RESULTS,
  BOOKMARKS,
  LAST_SECTIONS,
  PROGRAMS_FORMAT,
  PROGRESS,
  READER_LANGUAGE,
  type Format,
} from '../../base/index.ts';
import { DRAFTS } from '../stages/drafts.ts';
import { SEEN_DRAFTS } from './seen.ts';

/** By their names in the file. A new part needs a new version of the file. */
const PARTS = {
  progress: PROGRESS,
  bookmarks: BOOKMARKS,
  bestResults: BEST_RESULTS,
  lastSections: LAST_SECTIONS,
  language: READER_LANGUAGE,
  drafts: DRAFTS,
  seenDrafts: SEEN_DRAFTS,
  programs: PROGRAMS_FORMAT,
};

export type Part = keyof typeof PARTS;
export type ReaderWork = {
  readonly [Name in Part]: (typeof PARTS)[Name] extends Format<infer Value> ? Value : never;
};

export const FORMATS: { readonly [Name in Part]: Format<ReaderWork[Name]> } = PARTS;
export const PART_NAMES = Object.keys(PARTS) as Part[];

/** An object with a value for each part. */
export const byPart = <Value>(valueOf: <Name extends Part>(name: Name) => Value): Record<Part, Value> =>
  Object.fromEntries(PART_NAMES.map((name) => [name, valueOf(name)])) as Record<Part, Value>;
