import { defineWorker, LiveAnswer } from '$lib/base/browser.ts';
import type { CasesTasks } from '../cases.worker.ts';
import { withoutPoints, type Lab } from '../lab.ts';
import type { Drawn } from '../samples.ts';

export const startCasesWorker = defineWorker<CasesTasks>(() => import('../cases.worker.ts?worker&inline'));

export type Drawing = LiveAnswer<Lab, Drawn>;

/** Keeps a lab's cases up to date. Call it as a component starts. */
export function useDrawing(lab: () => Lab | null): Drawing {
  const drawing = new LiveAnswer<Lab, Drawn>(
    () => {
      const now = lab();
      return now && withoutPoints(now);
    },
    (asked, { signal }) => startCasesWorker(signal).run('draw', asked),
  );
  drawing.seen = true;
  return drawing;
}
