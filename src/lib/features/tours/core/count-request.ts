// What the library and the command share of a count: whether it can be made, and the making.

import { LONGEST_SOLVED_SIDE } from '../../../api/solve.ts';
import { countByStartInSlices, countInSlices, type CountQuestion } from '../../../engine/count/count.ts';
import { publishedCount } from '../../../engine/count/published.ts';
import { isByStartWithinReach, isWithinReach } from '../../../engine/count/reach.ts';
import type { Language } from '../../../i18n/language.ts';
import { grouped, sizeName } from '../../../i18n/numbers.ts';
import { countText } from '../words/count.ts';

export interface CountRequest extends CountQuestion {
  readonly byStart: boolean;
}

export interface CountResult {
  /** A decimal string, since totals pass 2^53. */
  tours: string;
  /** Only when asked for: the tours from each square, as rows of decimal strings. */
  byStart?: string[][];
}

const canCount = (request: CountRequest): boolean =>
  request.byStart ? isByStartWithinReach(request) : isWithinReach(request);

/** For each width, the longest board up to which this kind of count can always be made. */
function longestBoards({ closed, byStart }: CountRequest): string[] {
  return [3, 4, 5, 6].map((rows) => {
    let cols = rows;
    while (cols < LONGEST_SOLVED_SIDE && canCount({ rows, cols: cols + 1, closed, byStart })) cols++;
    return sizeName({ rows, cols });
  });
}

/** Why the count cannot be made, or null if it can. */
export function obstacleTo(
  request: CountRequest,
  language: Language,
): { field: string; message: string } | null {
  const text = countText[language];
  if (request.byStart && (request.start || request.closed)) {
    return { field: 'byStart', message: text.byStartAlone };
  }
  if (canCount(request)) return null;
  const published = publishedCount(request);
  const citation = published ? text.published(grouped(published.tours), published.source) : '';
  return { field: 'board', message: text.beyondReach(sizeName(request), longestBoards(request)) + citation };
}

/** Yields the share done, from 0 to 1. */
export function* answerInSlices(request: CountRequest): Generator<number, CountResult> {
  if (!request.byStart) return { tours: String(yield* countInSlices(request)) };
  const { rows, cols } = request;
  const counts = yield* countByStartInSlices(request);
  return {
    tours: String(counts.reduce((sum, count) => sum + count)),
    byStart: Array.from({ length: rows }, (_, row) => counts.slice(row * cols, (row + 1) * cols).map(String)),
  };
}
