// One class on the page: its students, the results so far and the teacher's answers. All of it is saved as it comes.

import { SvelteMap } from 'svelte/reactivity';
import { keep, TaskRunner } from '$lib/base/browser.ts';
import type { Trial } from '../../grade/trials.ts';
import type { Project } from '../intake/programs.ts';
import type { Roster } from '../intake/roster.ts';
import { hashOfText } from '../likeness.ts';
import { markProjects } from '../marking.ts';
import type { Answers } from '../questions.ts';
import type { Result } from '../result.ts';
import { projectOf, whyUnread } from '../sheet.ts';
import { cabinet, type Label } from './cabinet.ts';
import { examinerFor } from './examiner.ts';

/** Results are filed by their cases, so a change of assignment loses none, and a change of points needs no run. */
export const casesKeyOf = (trials: readonly Trial[]): string =>
  hashOfText(JSON.stringify(trials.map(({ assignment, input }) => [assignment, input])));

/** Holds the key of the cases that this tab is marking on, so that it goes on after a reload. */
export const UNDER_WAY = 'class/marking';

export class OpenClass {
  label: Label;
  readonly roster: Roster;
  readonly runner = new TaskRunner();
  /** The share of a compiler that has arrived, while one is being fetched. */
  loading: number | null = $state(null);
  isUnsaved = $state(false);
  /** By `choice:STUDENT`, `answer:QUESTION` and `result:CASES:STUDENT:PROGRAM`, as they are stored. */
  readonly #parts: SvelteMap<string, unknown>;

  constructor(label: Label, roster: Roster, parts: Iterable<[string, unknown]> = []) {
    this.label = label;
    this.roster = roster;
    this.#parts = new SvelteMap(parts);
  }

  readonly answers: Answers = $derived.by(() =>
    Object.fromEntries(
      [...this.#parts].flatMap(([key, value]) =>
        key.startsWith('answer:') && value !== null ? [[key.slice('answer:'.length), value === true]] : [],
      ),
    ),
  );

  choiceOf(student: number): number | undefined {
    return this.#parts.get(`choice:${student}`) as number | undefined;
  }

  projectOf(student: number): Project | null {
    return projectOf(this.roster.students[student], this.choiceOf(student));
  }

  /** Null while its program is still to be marked. */
  resultOf(student: number, cases: string): Result | null {
    if (!this.projectOf(student)) return whyUnread(this.roster.students[student]);
    return (this.#parts.get(this.#resultKey(student, cases)) as Result | undefined) ?? null;
  }

  /** The students whose programs are still to be marked, or on which we failed. */
  leftOn(cases: string): number[] {
    return [...this.roster.students.keys()].filter((student) => {
      const result = this.resultOf(student, cases);
      return !result || (result.status !== 'graded' && result.needs === 'retry');
    });
  }

  choose(student: number, program: number): void {
    this.#set(`choice:${student}`, program);
  }

  /** Null takes an answer back. */
  answer(question: string, isRight: boolean | null): void {
    this.#set(`answer:${question}`, isRight);
  }

  /** From the list of classes, it will open under this assignment. */
  fileUnder(lab: string): void {
    this.label = { ...this.label, lab };
    void this.save('label', this.label);
  }

  async save(part: string, value: unknown): Promise<void> {
    if (!(await cabinet.save(this.label.id, part, value))) this.isUnsaved = true;
  }

  markOn(trials: readonly Trial[]): void {
    const cases = casesKeyOf(trials);
    keep(UNDER_WAY, cases);
    this.runner.start(
      async ({ signal }) => {
        const left = this.leftOn(cases);
        const projects = left.flatMap((student) => this.projectOf(student) ?? []);
        const keys = left.map((student) => this.#resultKey(student, cases));
        const examiner = await examinerFor(projects, signal, (share) => (this.loading = share));
        this.loading = null;
        let done = 0;
        for await (const result of markProjects(projects, trials, examiner)) {
          signal.throwIfAborted();
          this.#set(keys[done++], result);
        }
      },
      () => keep(UNDER_WAY, null),
    );
  }

  stop(): void {
    this.runner.reset();
    this.loading = null;
    keep(UNDER_WAY, null);
  }

  #resultKey(student: number, cases: string): string {
    return `result:${cases}:${student}:${this.choiceOf(student) ?? 0}`;
  }

  #set(part: string, value: unknown): void {
    this.#parts.set(part, value);
    void this.save(part, value);
  }
}
