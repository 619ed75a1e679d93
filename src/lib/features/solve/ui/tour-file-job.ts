import { Job } from '$lib/tasks/job.svelte.ts';
import type { FileRequest } from '../tour-file.worker.ts';

export type { FileRequest };

export const tourFileJob = (request: () => FileRequest | null): Job<FileRequest, Blob> =>
  new Job(() => import('../tour-file.worker.ts?worker&inline'), request);
