// Exact numbers of tours, in slices so that the caller can show progress and cancel: each generator
// yields the share done, from 0 to 1, and returns the answer. Ask reach.ts before starting one.

import { areaOf, coordinatesOf, squareAt, type Size } from '../board/board.ts';
import { mapProgress, type Work } from '../work.ts';
import { endsAnywhere, endsFrom, imagesOf, NO_ENDS } from './ends.ts';
import { isRuledOut, type CountQuestion } from './question.ts';
import { sweep } from './sweep.ts';

export type { CountQuestion };

export function* countInSlices(question: CountQuestion): Work<bigint> {
  if (isRuledOut(question)) return 0n;
  if (areaOf(question) === 1) return 1n;
  const { rows, cols, start, closed } = question;
  // The sweep's cost soars with the length of a row, so a wide board is stood on its end.
  if (cols > rows) {
    return yield* countInSlices({ rows: cols, cols: rows, start: start && [start[1], start[0]], closed });
  }
  if (closed) return yield* sweep(question, NO_ENDS);
  if (start) return yield* sweep(question, endsFrom(question, squareAt(question, start)));
  return 2n * (yield* sweep(question, endsAnywhere(question)));
}

/** The number of directed tours from each square, row by row. */
export function* countByStartInSlices({ rows, cols }: Size): Work<bigint[]> {
  const size = { rows, cols };
  const totals = new Array<bigint>(areaOf(size)).fill(0n);
  if (isRuledOut({ ...size, closed: false })) return totals;
  const questionAt = (square: number): CountQuestion => ({
    ...size,
    start: coordinatesOf(size, square),
    closed: false,
  });
  const starts = [...totals.keys()].filter(
    (square) => square === imagesOf(size, square)[0] && !isRuledOut(questionAt(square)),
  );
  for (const [done, start] of starts.entries()) {
    const tours = yield* mapProgress(
      countInSlices(questionAt(start)),
      (share) => (done + share) / starts.length,
    );
    for (const image of imagesOf(size, start)) totals[image] = tours;
  }
  return totals;
}
