import { holesOf, type Shape, type Square } from '../board/board.ts';
import { COLUMN_CHANGE, ROW_CHANGE } from '../board/moves.ts';

/** An index into a padded board. */
export type Cell = number;

/** The longest side that a search takes. */
export const LONGEST_SIDE = 100;

const MARGIN = 2;
// The same for every board, so that each move is a constant in the compiled code.
const WIDTH = LONGEST_SIDE + 2 * MARGIN;

export const MOST_CELLS = WIDTH * WIDTH;

/** What each move adds to a cell, by move number. */
export const JUMP = Int32Array.from(ROW_CHANGE, (rows, move) => rows * WIDTH + COLUMN_CHANGE[move]);

/** Bit k - 1 is set if move k lands on a free cell. */
export const exitsOf = (free: Uint8Array, cell: Cell): number =>
  free[(cell + (1 - 2 * WIDTH)) | 0] |
  (free[(cell + (2 - WIDTH)) | 0] << 1) |
  (free[(cell + (2 + WIDTH)) | 0] << 2) |
  (free[(cell + (1 + 2 * WIDTH)) | 0] << 3) |
  (free[(cell - (1 - 2 * WIDTH)) | 0] << 4) |
  (free[(cell - (2 - WIDTH)) | 0] << 5) |
  (free[(cell - (2 + WIDTH)) | 0] << 6) |
  (free[(cell - (1 + 2 * WIDTH)) | 0] << 7);

const EXIT_COUNTS = new Uint8Array(256).map((_, exits) => exits.toString(2).replaceAll('0', '').length);

export const countExits = (exits: number): number => EXIT_COUNTS[exits];

/** The board inside a margin. That and the holes count as taken, so that one read answers "on the board and free?". */
export class PaddedBoard {
  readonly size: Shape;
  /** 1 for a free cell, else 0. */
  readonly free: Uint8Array;

  constructor(size: Shape) {
    this.size = size;
    this.free = new Uint8Array(WIDTH * (size.rows + 2 * MARGIN));
    this.clear();
  }

  clear(): void {
    for (let row = 0; row < this.size.rows; row++) {
      const first = this.cellOf(row * this.size.cols);
      this.free.fill(1, first, first + this.size.cols);
    }
    for (const hole of holesOf(this.size)) this.free[this.cellOf(hole)] = 0;
  }

  cellOf(square: Square): Cell {
    const { cols } = this.size;
    return (Math.floor(square / cols) + MARGIN) * WIDTH + (square % cols) + MARGIN;
  }

  squareOf(cell: Cell): Square {
    return (Math.floor(cell / WIDTH) - MARGIN) * this.size.cols + (cell % WIDTH) - MARGIN;
  }

  /** How many free cells are one move away. */
  degree(cell: Cell): number {
    return countExits(exitsOf(this.free, cell));
  }

  /** The sum of the degrees of a free cell's free neighbours, once it is taken. */
  lookahead(cell: Cell): number {
    let sum = 0;
    for (let move = 1; move <= 8; move++) {
      const next = cell + JUMP[move];
      if (this.free[next]) sum += this.degree(next) - 1;
    }
    return sum;
  }
}
