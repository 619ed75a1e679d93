// The programs that a reader has written or opened on the check page, the newest first.

import { fieldsOf, versioned } from './format.ts';

export interface KeptProgram {
  readonly text: string;
  /** The file that it came from, or empty. */
  readonly name: string;
  /** When it was last in the editor, in milliseconds since 1970, if that is known. */
  readonly keptAt?: number;
}

const MOST_PROGRAMS = 10;

/** In characters, for all of them. A site's storage holds a few million, and progress needs room too. */
const ROOM = 1_000_000;

/** A `Date` holds none later. */
const LATEST_TIME = 8.64e15;

function readProgram(content: unknown): KeptProgram[] {
  const fields = fieldsOf(content);
  const [text, name, keptAt] = [fields.get('text'), fields.get('name'), fields.get('keptAt')];
  if (typeof text !== 'string') return [];
  const isTime = typeof keptAt === 'number' && keptAt > 0 && keptAt <= LATEST_TIME;
  return [{ text, name: typeof name === 'string' ? name : '', ...(isTime && { keptAt }) }];
}

export const PROGRAMS_FORMAT = versioned<readonly KeptProgram[]>({
  key: 'knights-tour-lab:programs',
  version: 1,
  field: 'programs',
  read: (content) => (Array.isArray(content) ? content.flatMap(readProgram) : []),
});

/**
 * Puts a program first, in place of the text that it was edited from. The oldest go when there is no room.
 * Programs are known by their text alone, so when two tabs edit the same one, both results are kept.
 */
export function withProgram(
  programs: readonly KeptProgram[],
  program: KeptProgram,
  editedFrom: string | null,
): KeptProgram[] {
  const others = programs.filter(({ text }) => text !== program.text && text !== editedFrom);
  let used = 0;
  return [program, ...others]
    .filter(({ text }) => text.trim() !== '' && (used += text.length) <= ROOM)
    .slice(0, MOST_PROGRAMS);
}

/** Adds as many of `others` as there is room for, from the first. None that is already there gives way. */
export function withOtherPrograms(
  programs: readonly KeptProgram[],
  others: readonly KeptProgram[],
): readonly KeptProgram[] {
  const all = [...programs];
  for (const other of others) {
    const used = all.reduce((sum, { text }) => sum + text.length, other.text.length);
    const isNew = all.every(({ text }) => text !== other.text);
    if (isNew && all.length < MOST_PROGRAMS && used <= ROOM) all.push(other);
  }
  return all.length === programs.length ? programs : all.sort((a, b) => (b.keptAt ?? 0) - (a.keptAt ?? 0));
}
