// One press of Run: the download, and then every case of the stage.

import { TaskRunner } from '$lib/base/browser.ts';
import { READER_LANGUAGE_NAMES } from '$lib/base/index.ts';
import { workplaceFor, type Compiler, type Note } from '$lib/homework/browser.ts';
import { wordMessage } from '$lib/homework/index.ts';
import { runStage, type StageOutcome } from '../judge/run.ts';
import { inputOf } from '../stages.ts';
import type { Workshop } from './workshop.svelte.ts';

/** One slip can draw many errors, and only the first few tell anything. */
const MOST_ERRORS = 3;

export class StageRun {
  readonly task = new TaskRunner();
  readonly compiler: Compiler;
  readonly workshop: Workshop;
  isLoading = $state(false);
  outcome: StageOutcome | null = $state.raw(null);
  #text = $state('');

  constructor(workshop: Workshop, compiler: Compiler) {
    [this.workshop, this.compiler] = [workshop, compiler];
  }

  /** The outcome is of the code as it stands. */
  get isCurrent(): boolean {
    return !!this.outcome && this.#text === this.workshop.source.text;
  }

  get errors(): Note[] {
    const { source, page } = this.workshop.attempt;
    return (this.outcome?.errors ?? []).slice(0, MOST_ERRORS).map((message) => ({
      line: message.line,
      text: wordMessage(message, READER_LANGUAGE_NAMES[source.language], page),
      kind: 'fault',
    }));
  }

  get notes(): Note[] {
    return this.isCurrent ? this.errors : [];
  }

  get faultyLine(): number | null {
    return (this.isCurrent && this.outcome?.failure?.finding.line) || null;
  }

  start(): void {
    const { compiler, workshop } = this;
    const { attempt, answer } = workshop;
    [this.outcome, this.isLoading] = [null, true];
    this.task.start(
      async ({ signal, onProgress }) => {
        await compiler.load(onProgress, signal);
        this.isLoading = false;
        return runStage(attempt, answer, { ...workplaceFor(signal), compile: compiler.compile });
      },
      (outcome) => {
        [this.outcome, this.#text] = [outcome, attempt.source.text];
        if (outcome.failure || outcome.errors.length > 0) return;
        const finished = outcome.results.filter(({ wasStopped }) => !wasStopped);
        workshop.pass(
          this.#text,
          finished.map(({ given, output }) => ({ input: inputOf(given), output })),
        );
      },
    );
  }
}
