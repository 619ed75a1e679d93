import { summaryOf, type Summary } from '../assessment/report.ts';
import { serveTasks } from '$lib/base/browser.ts';
import { marksOf } from './mark.ts';
import { draw } from './samples.ts';
import { reviewTogether, type Answer } from './together.ts';

/** A case with nothing pasted has no mark, and is no evidence about the others. */
function markPasted(answers: readonly Answer[]): (Summary | null)[] {
  const pasted = answers.filter(({ output }) => output.trim());
  const summaries = reviewTogether(pasted).map(summaryOf);
  return answers.map((answer) => summaries[pasted.indexOf(answer)] ?? null);
}

const tasks = { draw, markPasted, mark: marksOf };

export type CasesTasks = typeof tasks;

serveTasks(tasks);
