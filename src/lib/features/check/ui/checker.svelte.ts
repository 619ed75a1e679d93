import { reportFailure } from '$lib/tasks/failure.ts';
import { TaskRunner } from '$lib/tasks/runner.svelte.ts';
import { defineWorker } from '$lib/tasks/task-worker.ts';
import type { CheckTasks } from '../check.worker.ts';
import CheckWorker from '../check.worker.ts?worker&inline';
import { uninspected, type Inspection } from '../core/inspection.ts';

export interface Submission {
  /** Null for what is typed in the box. */
  readonly name: string | null;
  readonly content: Blob | string;
}

export interface CheckedText extends Inspection {
  readonly name: string | null;
}

// A check cannot pause to show that it is alive, and 64 MB takes a phone minutes.
const PATIENCE_SECONDS = 600;

// Loaded with the page, so that a check needs no network.
const startWorker = defineWorker<CheckTasks>(async () => ({ default: CheckWorker }));

/** Checks texts one after another in a worker. */
export class Checker {
  submissions: readonly Submission[] = $state.raw([]);
  /** In step with `submissions`, as far as they are done. */
  results: readonly CheckedText[] = $state.raw([]);
  readonly task = new TaskRunner();

  check(submissions: readonly Submission[]): void {
    [this.submissions, this.results] = [submissions, []];
    if (submissions.length > 0) this.task.start(({ signal }) => this.#checkEach(signal));
    else this.task.reset();
  }

  /** A text that crashes the checker does not stop the rest. The task fails after them, with the first cause. */
  async #checkEach(signal: AbortSignal): Promise<void> {
    const worker = startWorker(signal);
    let failure: Error | undefined;
    this.results = [];
    for (const { name, content } of this.submissions) {
      const inspection = await worker.run('check', content, { patience: PATIENCE_SECONDS }).catch((error) => {
        signal.throwIfAborted();
        const reported = reportFailure(error);
        failure ??= reported;
        return uninspected('crashed');
      });
      signal.throwIfAborted();
      this.results = [...this.results, { ...inspection, name }];
    }
    if (failure) throw failure;
  }
}
