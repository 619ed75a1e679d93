import type { Component } from 'svelte';
import type { Language } from '$lib/base/index.ts';

export interface LessonOutline {
  /** Its folder in content/, and its name there. */
  readonly language: Language;
  readonly file: string;
  readonly slug: string;
  readonly title: string;
  readonly summary: string;
  /** Null for a page without a number, such as the glossary. */
  readonly minutes: number | null;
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
