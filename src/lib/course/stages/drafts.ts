// The reader's program at each stage, as it is stored. docs/storage.md describes it.

import { fieldsOf, versioned, type ReaderLanguage } from '../../base/index.ts';

export interface TestRun {
  readonly input: string;
  readonly output: string;
}

/** A text that passed its stage, with what it printed in each case. */
export interface Pass {
  readonly text: string;
  readonly runs: readonly TestRun[];
}

export interface Draft {
  readonly text: string;
  /** In milliseconds since 1970. */
  readonly editedAt: number;
  /** The latest pass. It stays when the text is edited again. */
  readonly pass: Pass | null;
  /** Texts that something other than typing has replaced, the newest first. */
  readonly earlier: readonly string[];
}

/** By `draftKey`. */
export type Drafts = ReadonlyMap<string, Draft>;

export const draftKey = (language: ReaderLanguage, stage: number): string => `${language}/${stage}`;

const MOST_EARLIER = 8;

const isText = (value: unknown): value is string => typeof value === 'string';
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function readRun(value: unknown): TestRun[] {
  const { input, output } = Object.fromEntries(fieldsOf(value));
  return isText(input) && isText(output) ? [{ input, output }] : [];
}

function readPass(value: unknown): Pass | null {
  const { text, runs } = Object.fromEntries(fieldsOf(value));
  return isText(text) ? { text, runs: listOf(runs).flatMap(readRun) } : null;
}

function readDraft([key, value]: [string, unknown]): [string, Draft][] {
  const { text, editedAt, pass, earlier } = Object.fromEntries(fieldsOf(value));
  if (!isText(text)) return [];
  const time = Number.isSafeInteger(editedAt) ? Number(editedAt) : 0;
  return [[key, { text, editedAt: time, pass: readPass(pass), earlier: listOf(earlier).filter(isText) }]];
}

export const DRAFTS = versioned<Drafts>({
  key: 'knights-tour-lab:stages',
  version: 1,
  field: 'drafts',
  read: (content) => new Map([...fieldsOf(content)].flatMap(readDraft)),
});

/** Adds texts that the reader can go back to. */
export function withEarlier(draft: Draft, texts: readonly string[]): Draft {
  const earlier = [...new Set([...texts, ...draft.earlier])].filter((text) => text !== draft.text);
  return { ...draft, earlier: earlier.slice(0, MOST_EARLIER) };
}
