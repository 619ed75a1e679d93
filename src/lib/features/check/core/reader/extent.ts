// A list of squares does not say how large its board is, so that is worked out from the squares.

import type { Size } from '../../../../engine/board/board.ts';

/** The board, and the numbers that the text gives to its first row and column. */
export interface Extent extends Size {
  readonly top: number;
  readonly left: number;
  /** False if the list is too short to show the whole board. */
  readonly certain: boolean;
}

/** One number for a square as written. Its parts have at most four digits and a sign. */
export const keyOf = (row: number, column: number): number => row * 20_000 + column;

/** The squares that a list has touched so far. */
export class Cover {
  readonly #keys = new Set<number>();
  #top = Infinity;
  #bottom = -Infinity;
  #left = Infinity;
  #right = -Infinity;

  add(row: number, column: number): void {
    this.#keys.add(keyOf(row, column));
    this.#top = Math.min(this.#top, row);
    this.#bottom = Math.max(this.#bottom, row);
    this.#left = Math.min(this.#left, column);
    this.#right = Math.max(this.#right, column);
  }

  has(row: number, column: number): boolean {
    return this.#keys.has(keyOf(row, column));
  }

  get area(): number {
    return (this.#bottom - this.#top + 1) * (this.#right - this.#left + 1);
  }

  get holes(): number {
    return this.area - this.#keys.size;
  }

  /** Whether they make a whole board; 3x4 is the smallest with a tour. */
  get isFull(): boolean {
    return this.#keys.size >= 12 && this.holes === 0;
  }
}

type Bounds = [low: number, high: number];

function boundsOf(values: Int32Array): Bounds {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) {
    if (value >= 0 && value < low) low = value;
    if (value > high) high = value;
  }
  return [low, high];
}

/** Leaves out lines at the edge that are used far less than the busy ones. */
function busyBoundsOf(values: Int32Array): Bounds {
  const uses = new Map<number, number>();
  for (const value of values) uses.set(value, (uses.get(value) ?? 0) + 1);
  const usual = values.reduce((sum, value) => sum + (uses.get(value) ?? 0), 0) / values.length;
  return boundsOf(values.filter((value) => (uses.get(value) ?? 0) > usual / 2.5));
}

function within([top, bottom]: Bounds, [left, right]: Bounds, certain: boolean): Extent {
  return { rows: bottom - top + 1, cols: right - left + 1, top, left, certain };
}

/** `origin` is the number of the first row and column, where the notation fixes it. */
export function extentOf(rows: Int32Array, cols: Int32Array, origin?: number): Extent {
  const [down, across] = [boundsOf(rows), boundsOf(cols)];
  // An array with a margin counts from 2.
  const startsRight = ({ top, left }: Extent): boolean =>
    origin === undefined ? Math.max(top, left) <= 2 : top === origin && left === origin;
  const tight = within(down, across, true);
  if (tight.rows * tight.cols <= rows.length && startsRight(tight)) return tight;
  // A list just long enough for a smaller board has strayed off that one, rather than left a larger unfinished.
  const busy = within(busyBoundsOf(rows), busyBoundsOf(cols), true);
  if (busy.rows * busy.cols === rows.length && rows.length >= 12 && startsRight(busy)) return busy;

  const first = origin ?? Math.min(down[0], across[0], 1);
  const box = within([first, down[1]], [first, across[1]], true);
  if (rows.length >= 0.75 * box.rows * box.cols) return box;
  const last = Math.max(down[1], across[1]);
  const isSquare = Math.abs(box.rows - box.cols) <= 2 || rows.length < 12;
  return isSquare ? within([first, last], [first, last], false) : { ...box, certain: false };
}
