// What a program printed, set beside the search that it made.

import {
  areaOf,
  coordinatesOf,
  countInSlices,
  isRectangle,
  tourLengthOf,
  type Work,
} from '../../../engine/index.ts';
import { OPEN_TERMS } from '../../assessment/assignment.ts';
import { review } from '../../assessment/review.ts';
import { isTour, isWrong, type CheckedTour } from '../../reader/result.ts';
import { claimsTour, deniesTour, lastLinesOf, saysNoTour } from '../../reader/statements.ts';
import { isWayToCount } from '../../trace/misstep.ts';
import { isSeveral, startsOf } from '../../trace/searches.ts';
import type { Judgement } from '../../trace/verdict.ts';

export interface Answer {
  /** Its search found a tour, and it printed this, which is none. */
  readonly misprint: CheckedTour | null;
  /** After its tour it printed a board that is none, perhaps from a search that we did not see. */
  readonly printsOther: boolean;
  /** There is no tour from its start, and it says that it has found one. */
  readonly claimsTour: boolean;
  /** Its one search found a tour, and its last words are that there is none. They may be about another case. */
  readonly deniesLater: boolean;
  /** It found a tour, and went on to look for more. */
  readonly wantsMore: boolean;
  /** It went through every tour from each of its starts, and printed this, which is their number, or else `each` start's. */
  readonly counted: number | 'each' | null;
  /** It printed a correct tour after the record had filled up. */
  readonly printedLater: boolean;
}

function misprintIn(tours: readonly CheckedTour[], { size }: Judgement): CheckedTour | null {
  const isBoard = ({ form, rows, cols }: CheckedTour): boolean =>
    form === 'board' && rows === size.rows && cols === size.cols;
  return tours.every(isWrong) ? (tours.findLast(isBoard) ?? null) : null;
}

/** In squares. No program goes through all the tours of a larger board within our limits. */
const LARGEST_COUNTED = 30;

const wholeNumbersIn = (text: string): string[] => text.match(/(?<![\d.])\d+(?![\d.]\d)/g) ?? [];

function endsOnOtherBoard(output: string, { size }: Judgement): boolean {
  const rows = output
    .slice(-20_000)
    .split('\n')
    .filter((line) => !/\p{L}/u.test(line))
    .map(wholeNumbersIn)
    .filter(({ length }) => length === size.cols);
  return rows.length >= 2 * size.rows && new Set(rows.slice(-size.rows).flat()).size < tourLengthOf(size);
}

/** As a table, or at the ends of lines. */
function listsAll(output: string, counts: readonly number[]): boolean {
  const lines = output.slice(-5000).split('\n').map(wholeNumbersIn);
  return [lines.flat(), lines.flatMap((line) => line.slice(-1))].some((numbers) =>
    `,${numbers},`.includes(`,${counts},`),
  );
}

/** What a program may report after its count. */
const COST = /time|sec|ms\b|step|placement|backtrack|call|node|时|秒|步|次/i;

/** Only its last answer counts. The same number may stand on a board, in a square, a heading or a prompt. */
function endsOnCount(output: string, count: number): boolean {
  const said = output
    .slice(-2000)
    .split('\n')
    .filter((line) => /\p{L}/u.test(line) || wholeNumbersIn(line).length < 3)
    .map((line) => line.replace(/\d+ ?(?:[,x×*] ?\d+|m?s\b|sec|毫?秒)/g, ' '));
  const hasCount = (line = ''): boolean => wholeNumbersIn(line).includes(String(count));
  return hasCount(said.findLast((line) => /\d/.test(line) && (hasCount(line) || !COST.test(line))));
}

function* countedIn(output: string, judged: Judgement): Work<Answer['counted']> {
  const { doubt, size, isCut, isFirstOnly } = judged;
  if (!isWayToCount(doubt) || !isRectangle(size) || areaOf(size) > LARGEST_COUNTED) return null;
  // We may not have seen all its starts.
  if (isFirstOnly || (isSeveral(judged) && isCut)) return null;
  const counts: number[] = [];
  for (const start of startsOf(judged))
    counts.push(Number(yield* countInSlices({ ...size, start: coordinatesOf(size, start), closed: false })));
  const tours = counts.reduce((a, b) => a + b, 0);
  if (tours > 1 && endsOnCount(output, tours)) return tours;
  return tours > 1 && counts.length > 2 && listsAll(output, counts) ? 'each' : null;
}

function claimsIn(output: string, { size, path, closed }: Judgement): boolean {
  const assignment = { ...OPEN_TERMS, ...size, closed, start: coordinatesOf(size, path[0]) };
  if (review(output, assignment).reason === 'wrongly-possible') return true;
  // “Tour found:” is a claim too, if nothing takes it back.
  const lines = lastLinesOf(output).map((line) => line.replace(/[:：]$/, ''));
  return lines.some(claimsTour) && !lines.some((line) => deniesTour(line, assignment));
}

/** Until a program has ended, its answer may be still to come. */
export function* answerOf(
  judged: Judgement,
  output: string,
  tours: readonly CheckedTour[],
  hasEnded: boolean,
): Work<Answer> {
  const { fault, doubt, searches, isCut, closed } = judged;
  const foundTour = searches.some((search) => search.tours > 0);
  const [isOver, hasTour] = [hasEnded && !fault && !judged.isFirstOnly, !fault && tours.some(isTour)];
  // To go on after a tour, from one start after another, is to count them, unless it then denies them.
  const mayCount = isSeveral(judged) && !saysNoTour(output.slice(-2000));
  return {
    misprint: isOver && foundTour ? misprintIn(tours, judged) : null,
    printsOther: isOver && foundTour && !isSeveral(judged) && endsOnOtherBoard(output, judged),
    claimsTour: isOver && !foundTour && !isCut && !doubt && !isSeveral(judged) && claimsIn(output, judged),
    deniesLater: foundTour && !isSeveral(judged) && saysNoTour(output.slice(-2000), { closed, noTour: null }),
    wantsMore: (hasTour || mayCount) && doubt?.excuse === 'wants-more',
    counted: isOver ? yield* countedIn(output, judged) : null,
    printedLater: hasTour && isCut && !foundTour,
  };
}
