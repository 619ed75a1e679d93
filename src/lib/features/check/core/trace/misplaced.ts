// A tracing line in the wrong place makes a correct program look faulty. Each function here mends one such trace,
// and returns null for any other. Squares count from 1.

import {
  contains,
  coordinatesOf,
  squareAt,
  type Coordinates,
  type Shape,
} from '../../../../engine/board/board.ts';
import { neighboursOf } from '../../../../engine/board/moves.ts';
import { insert, keep, type Entries } from './entries.ts';

const isSame = ({ rows, cols }: Entries, a: number, b: number): boolean =>
  rows[a] === rows[b] && cols[a] === cols[b];

/** Once for each move tried from it, and once for each return to it. */
const MOST_ECHOES = 16;

/** At the top of a stack's loop, the line names a square again each time that the search comes back to it. */
export function withoutEchoes(entries: Entries): Entries | null {
  const { numbers } = entries;
  const path: { index: number; echoes: number }[] = [];
  const isEcho = new Uint8Array(numbers.length);
  let goesOn = false;
  for (let index = 0; index < numbers.length; index++) {
    const level = numbers[index] - numbers[0];
    if (level === path.length) {
      goesOn ||= isEcho[index - 1] === 1;
      path.push({ index, echoes: 0 });
      continue;
    }
    const first = path[level];
    if (!first || !isSame(entries, first.index, index) || ++first.echoes > MOST_ECHOES) return null;
    path.length = level + 1;
    isEcho[index] = 1;
  }
  return goesOn ? keep(entries, (index) => isEcho[index] === 0) : null;
}

/** After the line that clears a square as well, it names each square a second time as the search leaves it. */
export function withoutLeavings(entries: Entries): Entries | null {
  const { numbers } = entries;
  const path: number[] = [];
  const isLeaving = new Uint8Array(numbers.length);
  for (let index = 0; index < numbers.length; index++) {
    const level = numbers[index] - numbers[0];
    if (level === path.length) path.push(index);
    else if (level === path.length - 1 && level >= 0 && isSame(entries, path[level], index)) {
      path.pop();
      isLeaving[index] = 1;
    } else return null;
  }
  return isLeaving.subarray(0, -1).includes(1) ? keep(entries, (index) => isLeaving[index] === 0) : null;
}

/** Above the test of a square, the line also names those that the test then refuses. None of them leads anywhere. */
export function withoutRefused(entries: Entries, size: Shape): Entries | null {
  const { numbers, rows, cols } = entries;
  const path: number[] = [];
  const isRefused = new Uint8Array(numbers.length);
  let refused = 0;
  for (let index = 0; index < numbers.length; index++) {
    const level = numbers[index] - numbers[0];
    if (level < 0 || level > path.length) return null;
    path.length = level;
    if (contains(size, [rows[index], cols[index]]) && !path.some((other) => isSame(entries, other, index))) {
      path.push(index);
    } else refused += isRefused[index] = 1;
  }
  return refused >= Math.max(3, numbers.length / 4) ? keep(entries, (index) => isRefused[index] === 0) : null;
}

/** Inside the loop, the line misses the start. That is a neighbour of the first square, which the trace never names. */
export function withEachStart(entries: Entries, size: Shape): Entries[] {
  const { numbers, rows, cols, lines } = entries;
  if (!contains(size, [rows[0], cols[0]])) return [];
  return neighboursOf(size, squareAt(size, [rows[0], cols[0]]))
    .map((square) => coordinatesOf(size, square))
    .filter(([row, column]) => !rows.some((other, index) => other === row && cols[index] === column))
    .map(([row, column]) =>
      insert(entries, 0, { numbers: numbers[0] - 1, rows: row, cols: column, lines: lines[0] }),
    );
}

/** Whether these squares are ever the latest with each number. They may count from anything. */
export function everHolds({ numbers, rows, cols }: Entries, tour: readonly Coordinates[]): boolean {
  const latest: number[] = [];
  return numbers.some((number, index) => {
    latest[number - numbers[0]] = index;
    if (number - numbers[0] !== tour.length - 1) return false;
    const shift = rows[index] - tour[tour.length - 1][0];
    return tour.every(
      ([row, column], level) => rows[latest[level]] === row + shift && cols[latest[level]] === column + shift,
    );
  });
}
