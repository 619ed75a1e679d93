// A reader's progress as it is stored: tallies, bookmarks and best results. docs/storage.md describes them.

import { fieldsOf, versioned } from './format.ts';

const isCount = (count: unknown): count is number => Number.isSafeInteger(count) && Number(count) >= 0;

/** Reads each field of an object. One that `read` refuses is left out, and costs no other. */
const mapOf = <Entry>(content: unknown, read: (value: unknown) => Entry | null): Map<string, Entry> =>
  new Map(
    [...fieldsOf(content)].flatMap(([name, value]) => {
      const entry = read(value);
      return entry ? [[name, entry] as const] : [];
    }),
  );

export interface Tally {
  readonly right: number;
  readonly tried: number;
}

export const UNTRIED: Tally = { right: 0, tried: 0 };

/** By lesson, then by exercise. */
export type Tallies = ReadonlyMap<string, ReadonlyMap<string, Tally>>;

function readTally(value: unknown): Tally {
  const { right, tried } = Object.fromEntries(fieldsOf(value));
  return isCount(right) && isCount(tried) && right <= tried ? { right, tried } : UNTRIED;
}

export const PROGRESS = versioned<Tallies>({
  key: 'knights-tour-lab:progress',
  version: 1,
  field: 'lessons',
  read: (lessons) => mapOf(lessons, (exercises) => mapOf(exercises, readTally)),
});

interface Answer {
  readonly lesson: string;
  readonly exercise: string;
  readonly right: boolean;
  /** Every exercise that the lesson has now, where that is known. */
  readonly roster?: readonly string[];
}

/** A lesson that is done stays done: an exercise that it has gained since joins it only with a right answer. */
export function withAnswer(tallies: Tallies, { lesson, exercise, right, roster }: Answer): Tallies {
  const before = tallies.get(lesson);
  const staysDone = roster !== undefined && isDone(tallies, lesson);
  if (staysDone && !right && !before?.has(exercise)) return tallies;
  const listed = staysDone ? undefined : roster?.map((name) => [name, before?.get(name) ?? UNTRIED] as const);
  // An exercise may have moved to another page, which still counts a right answer from here.
  const after = new Map([...(before ?? [])].filter(([, { right }]) => !listed || right > 0));
  for (const [name, tally] of listed ?? []) after.set(name, tally);
  const tally = before?.get(exercise) ?? UNTRIED;
  after.set(exercise, { right: tally.right + Number(right), tried: tally.tried + 1 });
  return new Map(tallies).set(lesson, after);
}

/** A lesson is done once each of its exercises has had a right answer. */
export function isDone(tallies: Tallies, lesson: string): boolean {
  const exercises = [...(tallies.get(lesson)?.values() ?? [])];
  return exercises.length > 0 && exercises.every(({ right }) => right > 0);
}

export interface Bookmark {
  /** The question to open on the next visit: a seed, or a place in the clinic's list. */
  readonly next: number;
  /** The clinic's programs that have been diagnosed, or a stage's runs that have matched. */
  readonly solved: readonly string[];
}

/** By `LESSON/EXERCISE`. */
export const BOOKMARKS = versioned<ReadonlyMap<string, Bookmark>>({
  key: 'knights-tour-lab:bookmarks',
  version: 1,
  field: 'bookmarks',
  read: (bookmarks) =>
    mapOf(bookmarks, (value) => {
      const { next, solved } = Object.fromEntries(fieldsOf(value));
      return isCount(next) && Array.isArray(solved) ? { next, solved: solved.map(String) } : null;
    }),
});

/** The reader's best rule at a challenge. */
export interface BestResult {
  readonly score: string;
  /** The starts from which the rule did what was asked. */
  readonly passed: number;
  /** The placements from those starts, added up. */
  readonly placements: number;
}

export type ResultsByChallenge = ReadonlyMap<string, BestResult>;

export const BEST_RESULTS = versioned<ResultsByChallenge>({
  key: 'knights-tour-lab:best-results',
  version: 1,
  field: 'challenges',
  read: (challenges) =>
    mapOf(challenges, (value) => {
      const { score, passed, placements } = Object.fromEntries(fieldsOf(value));
      const isSound = typeof score === 'string' && isCount(passed) && isCount(placements);
      return isSound ? { score, passed, placements } : null;
    }),
});
