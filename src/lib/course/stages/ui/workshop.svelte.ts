// The reader's program at one stage and in one language, kept as it is typed.

import type { ExerciseProgress } from '$lib/base/browser.ts';
import type { Language } from '$lib/base/index.ts';
import { LONGEST_SOURCE } from '$lib/homework/index.ts';
import { draftKey, withEarlier, type Draft, type TestRun } from '../drafts.ts';
import { replacing, type SourceText } from '../functions.ts';
import { openingOf, type Opening } from '../growth.ts';
import type { Attempt } from '../judge/finding.ts';
import { isAssembled, type Answer } from '../order/puzzle.ts';
import type { BuildStep } from '../stages.ts';
import { stageText } from '../words/stage.ts';
import { drafts } from './drafts.ts';

/** Our own programs: for this stage, and for the one that it grows from. */
export interface Answers {
  readonly answer: Answer;
  readonly before: Answer;
}

export class Workshop {
  readonly stage: BuildStep;
  readonly answer: Answer;
  readonly opening: Opening;
  isTooLong = $state(false);

  readonly #page: Language;
  readonly #progress: ExerciseProgress;
  readonly #key: string;

  constructor(stage: BuildStep, answers: Answers, page: Language, progress: ExerciseProgress) {
    [this.stage, this.answer, this.#page, this.#progress] = [stage, answers.answer, page, progress];
    this.#key = draftKey(this.answer.language, stage.number);
    this.opening = $derived(openingOf(stage, drafts.value, answers, stageText[page].invitation));
  }

  /** Undefined until the reader changes something. */
  get draft(): Draft | undefined {
    return drafts.value.get(this.#key);
  }

  get source(): SourceText {
    return { language: this.answer.language, text: this.draft?.text ?? this.opening.skeleton.text };
  }

  get attempt(): Attempt {
    return { stage: this.stage, source: this.source, page: this.#page };
  }

  /** It passed as it stands, by right orders of our lines and with no run. */
  get wasAssembled(): boolean {
    const pass = this.draft?.pass;
    return pass?.text === this.source.text && pass.runs.length === 0;
  }

  /** Returns whether it was taken. The text that it `overwrites` can be brought back. */
  edit(text: string, overwrites: boolean): boolean {
    this.isTooLong = text.length > LONGEST_SOURCE;
    if (this.isTooLong) return false;
    this.#change((draft) => {
      const isWorth = overwrites && draft.text.trim() !== '' && draft.text !== this.opening.skeleton.text;
      return withEarlier({ ...draft, text, editedAt: Date.now() }, isWorth ? [draft.text] : []);
    });
    return true;
  }

  /** If the reader's own braces hide the function, it goes into the skeleton instead. */
  put(name: string, text: string): void {
    const { skeleton, isOurCode } = this.opening;
    const program = replacing(this.source, name, text) ?? replacing(skeleton, name, text) ?? skeleton;
    this.edit(program.text, true);
    if (isOurCode && isAssembled(program, skeleton, this.stage, this.answer)) this.pass(program.text, []);
  }

  pass(text: string, runs: readonly TestRun[]): void {
    this.#change((draft) => ({ ...draft, pass: { text, runs } }));
    if (this.#progress.tally.right === 0) this.#progress.record(true);
  }

  #change(change: (draft: Draft) => Draft): void {
    const fresh = { text: this.opening.skeleton.text, editedAt: Date.now(), pass: null, earlier: [] };
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is replaced, never changed
    drafts.update((all) => new Map(all).set(this.#key, change(all.get(this.#key) ?? fresh)));
  }
}
