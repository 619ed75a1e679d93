// Where the two ends of the counted tours may lie. Colours and symmetry rule most places out, and each
// one ruled out spares the sweep many frontiers.

import { areaOf, columnOf, rowOf, type Size, type Square } from '../board/board.ts';
import { colourOf } from '../board/colours.ts';

export interface Ends {
  /** A square that one end must be on. */
  readonly start?: Square;
  /** For each colour, how many other ends lie on it. */
  readonly spare: readonly [number, number];
  /** How many times a tour with a spare end on this square counts; 0 forbids it. At most 4. */
  readonly weightOf: (square: Square) => number;
}

/** The squares that turning or mirroring the board takes this one to, itself included, in ascending order. */
export function imagesOf(size: Size, square: Square): Square[] {
  const { rows, cols } = size;
  const images = new Set<Square>();
  for (const row of [rowOf(size, square), rows - 1 - rowOf(size, square)]) {
    for (const column of [columnOf(size, square), cols - 1 - columnOf(size, square)]) {
      images.add(row * cols + column);
      if (rows === cols) images.add(column * cols + row);
    }
  }
  return [...images].sort((a, b) => a - b);
}

export const NO_ENDS: Ends = { spare: [0, 0], weightOf: () => 0 };

/** Tours from one square, which must be of a colour that a tour can start on. */
export function endsFrom(size: Size, square: Square): Ends {
  // Every image has as many tours, and the later the sweep meets an end, the fewer frontiers hold it.
  const start = Math.max(...imagesOf(size, square));
  // Moves alternate colours, so the ends match only if the number of squares is odd.
  const spare = areaOf(size) % 2 === 1 || colourOf(size, start) === 1 ? ([1, 0] as const) : ([0, 1] as const);
  return { start, spare, weightOf: (other) => (other === start ? 0 : 1) };
}

/** Every tour, with its two directions counted as one. */
export function endsAnywhere(size: Size): Ends {
  if (areaOf(size) % 2 === 1) return { spare: [2, 0], weightOf: () => 1 };
  // Just one end is on colour 0, so the last of its images there can stand for them all.
  const weightOf = (square: Square): number => {
    if (colourOf(size, square) === 1) return 1;
    const images = imagesOf(size, square).filter((image) => colourOf(size, image) === 0);
    return square === images.at(-1) ? images.length : 0;
  };
  return { spare: [1, 1], weightOf };
}

/** How many moves a square needs before any is chosen. */
export const firstNeedOf = (size: Size, ends: Ends, square: Square): number =>
  square >= areaOf(size) ? 0 : square === ends.start ? 1 : 2;
