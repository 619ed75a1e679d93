import type { Size } from '$lib/engine/board/board.ts';
import type { Strategy } from '$lib/engine/search/strategies.ts';
import { mapProgress, type Work } from '$lib/engine/work.ts';
import { serveTasks } from '$lib/tasks/task-service.ts';
import type { Method } from './core/diagnosis/choices.ts';
import { limitFor, type Assignment } from './core/diagnosis/cost.ts';
import { compareWith } from './core/diagnosis/difference.ts';
import { BUDGET, originOf } from './core/diagnosis/origin.ts';
import { prognosisOf, type Offset } from './core/diagnosis/table.ts';

export interface OriginQuestion {
  readonly size: Size;
  readonly path: readonly number[];
}

export interface ComparisonQuestion extends OriginQuestion {
  readonly method: Method;
}

export interface PrognosisQuestion {
  readonly offsets: readonly Offset[];
  readonly assignment: Assignment;
  readonly strategy: Strategy;
}

const asShare = <Result>(work: Work<Result>, placements: number): Work<Result> =>
  mapProgress(work, (made) => Math.min(made / placements, 1));

const tasks = {
  origin: ({ size, path }: OriginQuestion) => asShare(originOf(size, path), BUDGET),
  comparison: ({ size, path, method }: ComparisonQuestion) =>
    asShare(compareWith(size, path, method), limitFor(method)),
  prognosis: ({ offsets, assignment, strategy }: PrognosisQuestion) =>
    asShare(prognosisOf(offsets, assignment, strategy), limitFor({ strategy })),
};

export type DiagnosisTasks = typeof tasks;

serveTasks(tasks);
