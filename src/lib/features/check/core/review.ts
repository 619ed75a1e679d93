import { isRectangle } from '../../../engine/board/board.ts';
import { assess, readAs, type Assessment, type Assignment } from './assignment.ts';
import { checkTours } from './reader/check.ts';
import type { CheckResult } from './reader/result.ts';

/** What a text holds and, if there is an assignment, whether it meets that. */
export type Review = CheckResult & Partial<Assessment>;

export function review(text: string, assignment: Assignment | null): Review {
  if (!assignment) return checkTours(text);
  const holed = isRectangle(assignment)
    ? undefined
    : { shape: assignment, columnFirst: assignment.columnFirst };
  const result = readAs(assignment, checkTours(text, holed));
  return { ...result, ...assess(result, text, assignment) };
}
