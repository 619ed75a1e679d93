import { Job } from '$lib/tasks/job.svelte.ts';
import type { Comparison } from '../core/diagnosis/difference.ts';
import type { Origin } from '../core/diagnosis/origin.ts';
import type { Prognosis } from '../core/diagnosis/table.ts';
import type { ComparisonQuestion, OriginQuestion, PrognosisQuestion } from '../diagnosis.worker.ts';

const load = (): Promise<{ default: new () => Worker }> => import('../diagnosis.worker.ts?worker&inline');

export const originJob = (question: () => OriginQuestion): Job<OriginQuestion, Origin> =>
  new Job(load, question);

export const comparisonJob = (question: () => ComparisonQuestion): Job<ComparisonQuestion, Comparison> =>
  new Job(load, question);

export const prognosisJob = (question: () => PrognosisQuestion | null): Job<PrognosisQuestion, Prognosis> =>
  new Job(load, question);
