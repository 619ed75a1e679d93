// The reader's progress, live, and each exercise's share of it.

import { getContext, onMount, setContext } from 'svelte';
import {
  BEST_RESULTS,
  BOOKMARKS,
  PROGRESS,
  UNTRIED,
  withAnswer,
  type Bookmark,
  type Tally,
} from './formats/progress.ts';
import { LAST_SECTIONS } from './formats/sections.ts';
import { Stored, type Unsaved } from './stored.ts';

export const tallies = new Stored(PROGRESS);
export const bestResults = new Stored(BEST_RESULTS);
export const lastSections = new Stored(LAST_SECTIONS);
export const bookmarks = new Stored(BOOKMARKS);

/** How often the progress has been reset during this visit, here or in another tab. */
export const resets = $state({ count: 0 });

if (typeof window !== 'undefined')
  addEventListener('storage', ({ key, newValue }) => {
    if (key === PROGRESS.key && newValue === null) resets.count++;
  });

export function resetProgress(): void {
  // The tallies go last, since other tabs then open their questions afresh.
  for (const stored of [bookmarks, lastSections, bestResults, tallies]) stored.clear();
  resets.count++;
}

interface Lesson {
  readonly slug: () => string;
  /** The exercises now on the page. */
  readonly roster: string[];
}

const LESSON = Symbol('lesson');
/** Where answers given outside any lesson are filed. */
const PRACTICE = 'practice';

/** Files the answers on this page under a lesson. It takes a function, since one page serves every lesson. */
export function setLessonSlug(slug: () => string): void {
  setContext<Lesson>(LESSON, { slug, roster: [] });
}

export interface ExerciseProgress {
  readonly tally: Tally;
  readonly bookmark: Bookmark | undefined;
  readonly unsaved: Unsaved;
  record(right: boolean): void;
  saveBookmark(next: number, solved?: readonly string[]): void;
}

/** One exercise's share of the progress. Call it while a component initialises. */
export function useProgress(exercise: string): ExerciseProgress {
  const lesson = getContext<Lesson | undefined>(LESSON);
  const slug = lesson?.slug ?? (() => PRACTICE);

  onMount(() => {
    lesson?.roster.push(exercise);
    return () => lesson?.roster.splice(lesson.roster.indexOf(exercise), 1);
  });

  return {
    get tally() {
      return tallies.value.get(slug())?.get(exercise) ?? UNTRIED;
    },
    get bookmark() {
      return bookmarks.value.get(`${slug()}/${exercise}`);
    },
    get unsaved() {
      return tallies.unsaved;
    },
    record: (right) =>
      tallies.update((all) => withAnswer(all, { lesson: slug(), exercise, right, roster: lesson?.roster })),
    saveBookmark: (next, solved = []) =>
      // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is replaced, never changed
      bookmarks.update((all) => new Map(all).set(`${slug()}/${exercise}`, { next, solved })),
  };
}
