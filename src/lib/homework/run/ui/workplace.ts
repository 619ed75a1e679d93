import { defineWorker, runOnPage } from '$lib/base/browser.ts';
import type { Workplace } from '../board/examine.ts';
import type { JudgeTasks } from '../judge.worker.ts';

const startJudge = defineWorker<JudgeTasks>(() => import('../judge.worker.ts?worker&inline'));

export function workplaceFor(signal: AbortSignal): Workplace {
  const worker = startJudge(signal);
  return {
    signal,
    perform: (work) => runOnPage(work, signal),
    judge: (seen) =>
      worker.run('judge', seen, { transfer: Object.values(seen.marks).map(({ buffer }) => buffer) }),
  };
}
