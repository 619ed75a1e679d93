import { on } from 'svelte/events';
import type { WorkerLoader } from './connection.ts';
import { warnOfFallback } from './failure.ts';

/** Fetches a worker's code at the reader's first move, in case the network goes. It returns how to stop waiting. */
export function preloadWorker(load: WorkerLoader): () => void {
  const stop = (): void => stops.forEach((each) => each());
  const stops = ['scroll', 'pointerdown', 'keydown'].map((type) =>
    on(window, type, () => {
      stop();
      load().catch((error) => warnOfFallback('A worker will be fetched when it is needed.', error));
    }),
  );
  return stop;
}
