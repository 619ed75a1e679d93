// One experiment as it runs: its setup, the results so far, and the workers that fill in the rest.

import type { Pool } from '$lib/tasks/pool.ts';
import { writeExperiment } from '../core/address.ts';
import { cheapestFirst, costOf, likelySeconds, PATIENCE_SECONDS, type Cost } from '../core/cost.ts';
import type { Job, JobResult } from '../core/job.ts';
import { jobsOf } from '../core/plans.ts';
import { Results, type Lookup } from '../core/results.ts';
import { changed, usualSetup, type Setup } from '../core/setup.ts';

/** `held` is work so large that the reader is asked first; `asleep` is work that nobody is looking at. */
export type LabStatus = 'done' | 'asleep' | 'held' | 'running' | 'cancelled' | 'failed';

const REDRAW_MS = 150;
const MOST_WORKERS = 8;

/** Above two cores, one is left for the page. */
function workerCount(): number {
  const cores = navigator.hardwareConcurrency || 2;
  return Math.min(MOST_WORKERS, cores > 2 ? cores - 1 : cores);
}

const workOf = (setup: Setup): string => writeExperiment({ ...setup, counter: 'placements', scale: 'log' });

export class Lab {
  setup: Setup;
  /** Replaced whenever there is more to see. */
  results: Lookup;
  status: LabStatus = $state('asleep');
  /** From 0 to 1. */
  progress = $state(0);
  /** What held work would cost, with this device's workers sharing it. */
  cost: Cost | null = $state.raw(null);
  /** Plain search's placements a second on this device, for the experiment that needs it. */
  speed: number | null = $state(null);
  /** Whether the results that came with the site have been thrown away. */
  fresh = $state(false);

  readonly #store = new Results();
  #awake = false;
  /** Ends the work in hand. */
  #stop: (() => void) | null = null;

  /** `built` holds the results of the experiment's usual jobs. */
  constructor(setup: Setup, built: readonly JobResult[]) {
    jobsOf(usualSetup(setup.experiment)).forEach((job, i) => this.#store.add(job, built[i]));
    this.setup = $state.raw(setup);
    this.results = $state.raw(this.#store);
    this.#plan();
  }

  get isComplete(): boolean {
    return jobsOf(this.setup).every((job) => this.results.of(job));
  }

  open(setup: Setup): void {
    const isNewWork = workOf(setup) !== workOf(this.setup);
    this.setup = setup;
    if (isNewWork) this.#plan();
  }

  change(change: Partial<Setup>): void {
    this.open(changed(this.setup, change));
  }

  /** No worker starts before this. */
  wake(): void {
    if (this.#awake) return;
    this.#awake = true;
    this.#plan();
  }

  sleep(): void {
    this.#awake = false;
    this.#plan();
  }

  recompute(): void {
    this.#store.clear();
    this.fresh = true;
    this.speed = null;
    this.#plan();
  }

  cancel(): void {
    this.#settle('cancelled');
  }

  /** Does whatever is missing, at any cost. */
  start(): void {
    this.#settle('running');
    const jobs = cheapestFirst(this.#missing());
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- read on a timer, so as not to redraw for each job
    const shares = new Map<Job, number>();
    const total = jobs.reduce((sum, job) => sum + likelySeconds(job), 0);
    let pool: Pool | undefined;
    let isStale = false;
    let hasNews = false;

    const timer = setInterval(() => {
      const done = [...shares].reduce((sum, [job, share]) => sum + share * likelySeconds(job), 0);
      this.progress = total > 0 ? done / total : 1;
      if (hasNews) this.#publish();
      hasNews = false;
    }, REDRAW_MS);
    this.#stop = () => {
      isStale = true;
      clearInterval(timer);
      pool?.close();
    };

    const work = async (): Promise<void> => {
      const workers = await import('$lib/tasks/pool.ts');
      if (isStale) return;
      pool = new workers.Pool(workerCount());
      // First, while the other workers are not competing for the processor.
      if (this.#needsSpeed()) this.speed = await pool.measureSpeed();
      await pool.run(jobs, {
        progress: (job, share) => shares.set(job, share),
        result: (job, result) => {
          this.#store.add(job, result);
          shares.set(job, 1);
          hasNews = true;
        },
      });
    };
    work().then(
      () => isStale || this.#settle('done'),
      () => isStale || this.#settle('failed'),
    );
  }

  #plan(): void {
    const missing = this.#missing();
    if (missing.length === 0 && !this.#needsSpeed()) return this.#settle('done');
    if (!this.#awake) return this.#settle('asleep');
    const cost = costOf(missing);
    if (cost.seconds <= PATIENCE_SECONDS) return this.start();
    // Workers cannot share one job.
    const longest = Math.max(...missing.map((job) => costOf([job]).seconds));
    this.cost = { ...cost, seconds: Math.max(longest, cost.seconds / workerCount()) };
    this.#settle('held');
  }

  #settle(status: LabStatus): void {
    this.#stop?.();
    this.#stop = null;
    this.status = status;
    this.progress = 0;
    this.#publish();
  }

  #publish(): void {
    this.results = { of: (job) => this.#store.of(job) };
  }

  #missing(): Job[] {
    return jobsOf(this.setup).filter((job) => !this.#store.of(job));
  }

  #needsSpeed(): boolean {
    return this.setup.experiment === 'how-long' && this.speed === null;
  }
}
