import type { Job, JobResult } from './core/job.ts';
import { perform } from './core/perform.ts';
import { searchOf, squareBoard, usualSetup } from './core/setup.ts';

// Long, since the worker is idle until the page asks again, and a cancel ends it without asking.
const SLICE_MS = 80;

const SPEED_TRIALS = 4;
const SPEED_TRIAL = { ...searchOf(usualSetup('growth'), squareBoard(8), 'dfs'), limit: 2_000_000 };

/** One job at a time. */
export class JobService {
  #work: Generator<number, JobResult> | null = null;

  begin(job: Job): IteratorResult<number, JobResult> {
    this.#work = perform(job);
    return this.resume();
  }

  /** Works for one slice of time. Gives the share done, or the result. */
  resume(): IteratorResult<number, JobResult> {
    if (!this.#work) throw new Error('No job has begun');
    const until = performance.now() + SLICE_MS;
    for (;;) {
      const slice = this.#work.next();
      if (slice.done || performance.now() >= until) return slice;
    }
  }

  /** Plain search's placements a second: the best of a few trials, as the first runs cold. */
  measureSpeed(): number {
    const times = Array.from({ length: SPEED_TRIALS }, () => {
      const began = performance.now();
      for (let slice = this.begin({ kind: 'run', search: SPEED_TRIAL }); !slice.done;) slice = this.resume();
      return performance.now() - began;
    });
    return (1000 * SPEED_TRIAL.limit) / Math.max(1, Math.min(...times));
  }
}
