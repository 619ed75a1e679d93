import type { Component } from 'svelte';
import type { Language } from '$lib/base/index.ts';

export interface LessonOutline {
  /** Its folder in content/, and its name there. */
  readonly language: Language;
  readonly file: string;
  readonly slug: string;
  readonly title: string;
  readonly summary: string;
  /** Null for a page outside the course, such as the glossary. */
  readonly minutes: number | null;
  /** A page in the course is a lesson, or a stage of the reader's program. */
  readonly number: number | null;
  readonly stage: number | null;
  /** Its part in the route for a reader with the assignment. Null if it goes further. */
  readonly route: 'main' | 'branch' | null;
}

export interface Section {
  /** The same in both languages. */
  readonly id: string;
  readonly title: string;
}

/** What tooling/lessons.js makes of a markdown file. */
interface CompiledLesson {
  readonly default: Component;
  readonly sections: readonly Section[];
}

const files = import.meta.glob<CompiledLesson>('/content/{en,zh}/*.md');

export const loadLesson = ({ language, file }: LessonOutline): Promise<CompiledLesson> =>
  files[`/content/${language}/${file}`]();
