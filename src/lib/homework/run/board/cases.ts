// A program may be given several cases in one run. What it prints or marks for one proves nothing about another.

import { contains, type Shape } from '../../../engine/index.ts';
import { isSameSize, transposed } from '../../reader/holes.ts';
import { spanOf } from '../../trace/conventions.ts';
import { keep, squareOf } from '../../trace/marks.ts';
import { isSeveral, secondSearchIn } from '../../trace/searches.ts';
import type { RunJudgement } from './judge.ts';
import { sizesIn, startIn } from './typed.ts';

/** The search that seems amiss may be on another case's board. */
export const SEVERAL_CASES = { verdict: 'several-cases' } as const;

const isAlike = (a: Shape, b: Shape): boolean => isSameSize(a, b) || isSameSize(a, transposed(b));
const holds = (a: Shape, b: Shape): boolean => a.rows >= b.rows && a.cols >= b.cols;

/** The places of the judged case's size, and of its start, among the typed numbers. */
function placesOf({ marks, size }: RunJudgement, typed: readonly number[]): [Set<number>, Set<number>] {
  const first = squareOf(marks, 0);
  const found = startIn(typed, first);
  // A start is typed counting from 0 or 1, so larger numbers are something else.
  const start = found && typed[found[0]] <= first[0] ? found : undefined;
  return [new Set(sizesIn(typed, start).find((each) => isAlike(each, size))?.places), new Set(start)];
}

/** The first search does not span the given board and fits another, or a later one keeps within another. */
function mayBeOnOther({ marks, size, doubt }: RunJudgement, others: readonly Shape[]): boolean {
  if (doubt?.excuse === 'later-search') {
    const { from, to } = doubt;
    const stopsBetween = (other: Shape): boolean =>
      !!from && !!to && contains(other, from) && !contains(other, to);
    if (others.some((other) => stopsBetween(other) || stopsBetween(transposed(other)))) return true;
  }
  const end = secondSearchIn(marks) ?? Infinity;
  const span = spanOf(keep(marks, (index) => marks.lines[index] < end));
  const fits = (other: Shape): boolean => holds(other, span) || holds(transposed(other), span);
  return !isSameSize(span, size) && others.some((other) => !isSameSize(other, size) && fits(other));
}

/** Both sizes were typed, each in a place of its own. */
export function holdsBoth(typed: readonly number[], given: Shape, searched: Shape): boolean {
  const sizes = sizesIn(typed, undefined);
  const taken = sizes.find((each) => isAlike(each, searched))?.places;
  return (
    !!taken && sizes.some((each) => isAlike(each, given) && !each.places.some((at) => taken.includes(at)))
  );
}

/** Any number that was typed besides one size and one start may belong to another case, whenever it was read. */
export function amongCases(
  judged: RunJudgement,
  typed: readonly number[],
): RunJudgement | typeof SEVERAL_CASES {
  const [ofSize, ofStart] = placesOf(judged, typed);
  if (typed.length === ofSize.size + ofStart.size) return judged;
  const { fault, doubt } = judged;
  // These are faults only because of the answer.
  if (fault?.sign === 'cut-short')
    return { ...judged, verdict: 'sound', fault: null, doubt: { ...fault, excuse: 'limit' } };
  if (fault?.sign === 'denied' || fault?.sign === 'went-on') {
    const wentOn = fault.sign === 'went-on' ? { ...fault, excuse: 'wants-more' as const } : null;
    return { ...judged, verdict: 'sound', fault: null, doubt: wentOn };
  }
  const others = sizesIn(typed, undefined).filter(({ places }) => !places.some((at) => ofSize.has(at)));
  if ((fault || doubt || isSeveral(judged)) && mayBeOnOther(judged, others)) return SEVERAL_CASES;
  return { ...judged, claimsTour: false, doubt: doubt?.sign === 'denied' ? null : doubt };
}
