import type { Move } from '../board/moves.ts';
import type { Cell, PaddedBoard } from './padded-board.ts';

/** What the views need to know of a search's past. A search that is only counted runs without one. */
export class History {
  /** Backtracks by cell. */
  readonly heat: Float64Array;
  /** At `8 * level + move - 1`: the number of the last placement that took that move from that level. */
  readonly began: Float64Array;
  /** Indexed as `began` is, and kept only for moves that led to tours. An entry counts while its `began` is current. */
  readonly tours = new Map<number, { readonly began: number; readonly count: number }>();

  constructor(board: PaddedBoard) {
    this.heat = new Float64Array(board.free.length);
    this.began = new Float64Array(8 * board.size.rows * board.size.cols);
  }

  place(fromLevel: number, move: Move, placement: number): void {
    this.began[8 * fromLevel + move - 1] = placement;
  }

  /** The tours found since this move was last taken from this level. */
  toursAfter(level: number, move: Move): number {
    const index = 8 * level + move - 1;
    const entry = this.tours.get(index);
    return entry?.began === this.began[index] ? entry.count : 0;
  }

  /** Call it for each move of a tour as that is found. */
  countTour(level: number, move: Move): void {
    const index = 8 * level + move - 1;
    this.tours.set(index, { began: this.began[index], count: this.toursAfter(level, move) + 1 });
  }

  lift(cell: Cell): void {
    this.heat[cell]++;
  }
}
