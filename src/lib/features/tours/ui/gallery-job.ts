import tours from 'virtual:gallery';
import type { Coordinates, Square } from '$lib/engine/board/board.ts';
import { Job } from '$lib/tasks/job.svelte.ts';
import { DEFAULT_TOURS } from '../core/address.ts';

export const galleryJob = (start: () => Coordinates | null): Job<Coordinates, Square[][]> =>
  new Job(() => import('../gallery.worker.ts?worker&inline'), start, {
    question: DEFAULT_TOURS.from,
    answer: tours,
  });
