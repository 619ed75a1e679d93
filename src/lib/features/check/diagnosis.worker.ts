import { expose } from 'comlink';
import type { Size } from '$lib/engine/board/board.ts';
import type { Strategy } from '$lib/engine/search/strategies.ts';
import type { Work } from '$lib/engine/work.ts';
import { SlicedService } from '$lib/tasks/sliced-service.ts';
import type { Method } from './core/diagnosis/choices.ts';
import { limitFor, type Task } from './core/diagnosis/cost.ts';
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
  readonly task: Task;
  readonly strategy: Strategy;
}

type Question = OriginQuestion | ComparisonQuestion | PrognosisQuestion;

function* inShares(work: Work<object>, placements: number): Generator<number, object> {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    yield Math.min(next.value / placements, 1);
  }
}

function diagnose(question: Question): Generator<number, object> {
  if ('offsets' in question) {
    return inShares(prognosisOf(question.offsets, question.task, question.strategy), limitFor(question));
  }
  const { size, path } = question;
  return 'method' in question
    ? inShares(compareWith(size, path, question.method), limitFor(question.method))
    : inShares(originOf(size, path), BUDGET);
}

expose(new SlicedService(diagnose));
