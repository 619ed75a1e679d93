import { LiveAnswer } from '$lib/tasks/live-answer.svelte.ts';
import { defineWorker } from '$lib/tasks/task-worker.ts';
import type { PathComparison } from '../core/diagnosis/difference.ts';
import type { Origin } from '../core/diagnosis/origin.ts';
import type { Prognosis } from '../core/diagnosis/table.ts';
import type {
  ComparisonQuestion,
  DiagnosisTasks,
  OriginQuestion,
  PrognosisQuestion,
} from '../diagnosis.worker.ts';

const startWorker = defineWorker<DiagnosisTasks>(() => import('../diagnosis.worker.ts?worker&inline'));

export const liveOrigin = (question: () => OriginQuestion): LiveAnswer<OriginQuestion, Origin> =>
  new LiveAnswer(question, (asked, { signal, onProgress }) =>
    startWorker(signal).run('origin', asked, { onProgress }),
  );

export const liveComparison = (
  question: () => ComparisonQuestion,
): LiveAnswer<ComparisonQuestion, PathComparison> =>
  new LiveAnswer(question, (asked, { signal, onProgress }) =>
    startWorker(signal).run('comparison', asked, { onProgress }),
  );

export const livePrognosis = (
  question: () => PrognosisQuestion | null,
): LiveAnswer<PrognosisQuestion, Prognosis> =>
  new LiveAnswer(question, (asked, { signal, onProgress }) =>
    startWorker(signal).run('prognosis', asked, { onProgress }),
  );
