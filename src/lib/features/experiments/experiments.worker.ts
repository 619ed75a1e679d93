import { serveTasks } from '$lib/tasks/task-service.ts';
import type { Job } from './core/job.ts';
import { complete, perform } from './core/perform.ts';
import { searchOf, squareBoard, usualSetup } from './core/setup.ts';

const SPEED_TRIALS = 4;
const SPEED_TRIAL = { ...searchOf(usualSetup('growth'), squareBoard(8), 'dfs'), limit: 2_000_000 };

/** Plain search's placements a second: the best of a few trials, as the first runs cold. */
function measureSpeed(): number {
  const times = Array.from({ length: SPEED_TRIALS }, () => {
    const began = performance.now();
    complete({ kind: 'run', search: SPEED_TRIAL });
    return performance.now() - began;
  });
  return (1000 * SPEED_TRIAL.limit) / Math.max(1, Math.min(...times));
}

const tasks = { perform: (job: Job) => perform(job), measureSpeed };

export type ExperimentTasks = typeof tasks;

serveTasks(tasks);
