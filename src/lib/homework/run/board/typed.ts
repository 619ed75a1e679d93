// Which of the numbers that the student typed are the board's size and the start.

import type { Coordinates, Size } from '../../../engine/index.ts';
import type { Recording } from '../record/recording.ts';

export const typedIn = ({ console }: Recording): string =>
  console.map(({ text, isInput }) => (isInput ? text : '')).join('');

export const numbersIn = (typed: string): number[] => (typed.match(/\d+/g) ?? []).map(Number);

/** The places of a row and a column among the numbers. One number may be both. */
export type Places = readonly [row: number, column: number];

const neighboursIn = (numbers: readonly number[]): Places[] => numbers.slice(1).map((_, i) => [i, i + 1]);

/** Two numbers side by side that are this square, in either order, or are both the same small amount away from it. */
export function startIn(numbers: readonly number[], [row, column]: Coordinates): Places | undefined {
  // After a size and a start, “0 0” ends a menu.
  const endsMenu = numbers.length >= 6 && numbers.slice(-2).every((number) => number === 0);
  const pairs = neighboursIn(endsMenu ? numbers.slice(0, -2) : numbers);
  return [...pairs.map(([a, b]): Places => [b, a]), ...pairs].findLast(
    ([a, b]) => numbers[a] - row === numbers[b] - column && Math.abs(numbers[a] - row) <= 2,
  );
}

/** Each pair and each single number that is no part of the start, and might be a size. */
export function sizesIn(
  numbers: readonly number[],
  start: Places | undefined,
): (Size & { places: Places })[] {
  return [...neighboursIn(numbers), ...numbers.map((_, i): Places => [i, i])]
    .filter((places) => !places.some((place) => start?.includes(place)))
    .map((places) => ({ rows: numbers[places[0]], cols: numbers[places[1]], places }));
}
