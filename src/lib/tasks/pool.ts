import type { Job, JobResult } from '$lib/features/experiments/core/job.ts';
import JobWorker from '$lib/features/experiments/experiments.worker.ts?worker&inline';
import type { JobService } from '$lib/features/experiments/job-service.ts';
import { Connection } from './connection.ts';

type Slice = IteratorResult<number, JobResult>;

export interface Listener {
  progress(job: Job, share: number): void;
  result(job: Job, result: JobResult): void;
}

/** Workers for one batch of jobs. Once it is closed they are gone, and no stale answer can arrive. */
export class Pool {
  readonly #connections: Connection<JobService>[];

  constructor(size: number) {
    this.#connections = Array.from({ length: size }, () => new Connection<JobService>(JobWorker));
  }

  /** Starts the jobs in the sequence given. Rejects if a worker dies or the pool is closed. */
  async run(jobs: readonly Job[], listener: Listener): Promise<void> {
    const queue = jobs.values();
    const drain = async (connection: Connection<JobService>): Promise<void> => {
      for (const job of queue) {
        let slice = await connection.call<Slice>((service) => service.begin(job));
        while (!slice.done) {
          listener.progress(job, slice.value);
          slice = await connection.call<Slice>((service) => service.resume());
        }
        listener.result(job, slice.value);
      }
    };
    await Promise.all(this.#connections.map(drain));
  }

  measureSpeed(): Promise<number> {
    return this.#connections[0].call((service) => service.measureSpeed());
  }

  close(): void {
    for (const connection of this.#connections) connection.close();
  }
}
