import { Connection } from '$lib/tasks/connection.ts';
import type { CheckService } from '../check.worker.ts';
import CheckWorker from '../check.worker.ts?worker&inline';
import type { Inspection } from '../core/inspection.ts';
import { unread } from '../core/report.ts';

export interface Submission {
  /** Null for what is typed in the box. */
  readonly name: string | null;
  readonly content: Blob | string;
}

export interface Checked extends Inspection {
  readonly name: string | null;
}

// A check cannot pause to show that it is alive, and 64 MB takes a phone minutes.
const PATIENCE_SECONDS = 600;

/** Checks texts one after another in a worker. Closing the worker is what cancels it. */
export class Checker {
  submissions: readonly Submission[] = $state.raw([]);
  /** In step with `submissions`, as far as they are done. */
  results: readonly Checked[] = $state.raw([]);
  status: 'idle' | 'working' | 'done' | 'cancelled' | 'failed' = $state('idle');

  #connection: Connection<CheckService> | null = null;

  check(submissions: readonly Submission[]): void {
    this.close();
    [this.submissions, this.results] = [submissions, []];
    this.status = submissions.length > 0 ? 'working' : 'idle';
    if (submissions.length > 0) void this.#run((this.#connection = new Connection(CheckWorker)));
  }

  retry(): void {
    this.check(this.submissions);
  }

  cancel(): void {
    this.close();
    this.status = 'cancelled';
  }

  close(): void {
    this.#connection?.close();
    this.#connection = null;
  }

  async #run(connection: Connection<CheckService>): Promise<void> {
    let hasFailed = false;
    for (const { name, content } of this.submissions) {
      const inspection = await connection
        .call((worker) => worker.check(content), PATIENCE_SECONDS)
        .catch(() => null);
      if (this.#connection !== connection) return;
      // A file that kills the worker does not stop the rest: the next call starts another.
      hasFailed ||= inspection === null;
      const result = inspection ?? { summary: unread('unreadable'), tours: [], deciding: 0 };
      this.results = [...this.results, { ...result, name }];
    }
    this.close();
    this.status = hasFailed ? 'failed' : 'done';
  }
}
