import type { Puzzle } from '$lib/engine/solve/verdict.ts';
import { Job } from '$lib/tasks/job.svelte.ts';
import type { TourMap } from '../core/tour-map.ts';

export const mapJob = (puzzle: () => Puzzle | null): Job<Puzzle, TourMap> =>
  new Job(() => import('../map.worker.ts?worker&inline'), puzzle);
