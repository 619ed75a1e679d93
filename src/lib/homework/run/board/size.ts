// Guesses which part of an array is the board. The student confirms its size.

import { LONGEST_SIDE, type Shape, type Size } from '../../../engine/index.ts';
import { checkTours } from '../../reader/check.ts';
import type { Recording } from '../record/recording.ts';
import type { Candidate } from './candidates.ts';
import { numbersIn, sizesIn, startIn, typedIn } from './typed.ts';
import { columnAt, rowAt, spotAt, type Spot } from './view.ts';

export interface Box extends Size {
  readonly top: number;
  readonly left: number;
}

export function boxOf(spots: Iterable<Spot>): Box {
  let [top, left, bottom, right] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const spot of spots) {
    [top, bottom] = [Math.min(top, rowAt(spot)), Math.max(bottom, rowAt(spot))];
    [left, right] = [Math.min(left, columnAt(spot)), Math.max(right, columnAt(spot))];
  }
  return top > bottom
    ? { top: 0, left: 0, rows: 1, cols: 1 }
    : { top, left, rows: bottom - top + 1, cols: right - left + 1 };
}

/** The size that the array was declared with. */
export function declaredSize({ view }: Candidate, { arrays }: Recording): Size | null {
  const [rows, cols] = (view.kind === 'grid' && arrays[view.array].lengths) || [];
  if (rows && view.flat) return { rows: Math.floor(rows / view.flat.width), cols: view.flat.width };
  return rows && cols ? { rows, cols } : null;
}

/** A tour of 100x100 is printed within this. */
const OUTPUT_READ = 80_000;

/** The size of a board that it printed, or of a whole tour. */
function printedSize({ lines: output }: Recording): Size | null {
  const { tours } = checkTours(output.length > OUTPUT_READ ? output.slice(0, OUTPUT_READ / 4) : output);
  const found = tours.find(
    ({ form, verdict }) => form === 'board' || verdict === 'open' || verdict === 'closed',
  );
  return found ? { rows: found.rows, cols: found.cols } : null;
}

/** The size that the student typed, if the search fits it. A faulty one may stray outside, but not for long. */
function typedSize({ spots, longest }: Candidate, recording: Recording, declared: Size | null): Size | null {
  const numbers = numbersIn(typedIn(recording));
  const start = startIn(numbers, [rowAt(spots[0]) + 1, columnAt(spots[0]) + 1]);
  // A size just beyond the array is a common slip. A larger number is something else.
  const room = declared ? Math.max(declared.rows, declared.cols) + 2 : LONGEST_SIDE;
  const found = sizesIn(numbers, start).find(
    ({ rows, cols }) =>
      Math.min(rows, cols) >= 3 && Math.max(rows, cols) <= room && longest.length <= (rows + 1) * (cols + 1),
  );
  return found ? { rows: found.rows, cols: found.cols } : null;
}

/** Larger arrays are declared with room to spare. */
const LARGEST_EXACT = 12;

export function guessSize(candidate: Candidate, recording: Recording): Size {
  const span = boxOf(candidate.spots);
  const isNear = (size: Size | null): size is Size =>
    !!size && Math.abs(size.rows - span.rows) <= 1 && Math.abs(size.cols - span.cols) <= 1;
  const holds = (size: Size | null): size is Size =>
    !!size && size.rows >= span.rows && size.cols >= span.cols;
  const [printed, declared] = [printedSize(recording), declaredSize(candidate, recording)];
  const isCovered =
    new Set(candidate.spots).size >= 0.8 * span.rows * span.cols && span.rows * span.cols >= 12;

  const guess = (): Size => {
    if (isNear(printed) || (holds(printed) && !isCovered)) return printed;
    const typed = typedSize(candidate, recording, declared);
    const isFilled =
      span.rows === span.cols && isCovered && candidate.longest.length === span.rows * span.cols;
    if (typed && !isFilled && (isNear(typed) || !isCovered)) return typed;
    if (isCovered) return isNear(declared) && !holds(declared) ? declared : span;
    const { view, values } = candidate;
    const filled =
      view.kind === 'grid' && !view.flat && view.setUp.size > 0 ? boxOf(values.keys()) : declared;
    const side = Math.max(span.rows, span.cols, 3);
    return holds(filled) && filled.rows <= LARGEST_EXACT ? filled : { rows: side, cols: side };
  };
  const { rows, cols } = guess();
  return { rows: Math.min(rows, LONGEST_SIDE), cols: Math.min(cols, LONGEST_SIDE) };
}

/** The squares all round a board that begins at [2][2] were set up as taken. */
function hasMargin({ border }: Candidate, { rows, cols }: Shape): boolean {
  const taken = new Set(border);
  const along = (length: number): number[] => Array.from({ length }, (_, i) => i + 2);
  const ring = [
    ...along(rows).flatMap((row) => [spotAt(row, 1), spotAt(row, cols + 2)]),
    ...along(cols).flatMap((column) => [spotAt(1, column), spotAt(rows + 2, column)]),
  ];
  return ring.every((spot) => taken.has(spot));
}

/** The index of the board's first row and column, if the array leaves no doubt of it. */
export function knownOrigin(candidate: Candidate, recording: Recording, size: Shape): number | undefined {
  const declared = declaredSize(candidate, recording);
  if (declared?.rows === size.rows && declared.cols === size.cols) return 0;
  return hasMargin(candidate, size) ? 2 : undefined;
}

export function guessOrigin(candidate: Candidate, recording: Recording, size: Shape): number {
  const { top, left, rows, cols } = boxOf(candidate.spots);
  const needed = Math.max(top + rows - size.rows, left + cols - size.cols, 0);
  return knownOrigin(candidate, recording, size) ?? Math.max(0, Math.min(needed, top, left, 2));
}
