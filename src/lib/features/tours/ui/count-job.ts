import counts from 'virtual:gallery-counts';
import { Job } from '$lib/tasks/job.svelte.ts';
import { DEFAULT_TOURS, requestFor } from '../core/address.ts';
import type { CountRequest, CountResult } from '../core/count-request.ts';

export const countJob = (request: () => CountRequest | null): Job<CountRequest, CountResult> =>
  new Job(() => import('../tours.worker.ts?worker&inline'), request, {
    question: requestFor(DEFAULT_TOURS),
    answer: counts,
  });
