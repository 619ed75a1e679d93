// The moves that a program left untried. Pruning does that too, so a skip is a fault only if a tour lies beyond it.
// What all the skips have in common then tells which fault it is.

import {
  tourLengthOf,
  columnOf,
  coordinatesOf,
  rowOf,
  type Shape,
  type Square,
} from '../../../../engine/board/board.ts';
import { moveBetween, type Move } from '../../../../engine/board/moves.ts';
import { Decider, MOST_TESTS } from '../../../../engine/forecast/decision.ts';
import { isWithinReach } from '../../../../engine/forecast/reach.ts';
import type { Work } from '../../../../engine/work.ts';
import type { Sign } from './misstep.ts';
import type { TracedBoard } from './traced-board.ts';

/** Finds skipped moves that lead to a tour, in one run from one start. */
export class LostTours {
  readonly #size: Shape;
  readonly #closed: boolean;
  readonly #decider: Decider | null;
  /** The fewest squares of the present path that are known to lead to no tour. */
  #deadLength = Infinity;

  constructor(size: Shape, start: Square, closed: boolean) {
    this.#size = size;
    this.#closed = closed;
    const puzzle = { ...size, start: coordinatesOf(size, start), closed };
    this.#decider = isWithinReach(size) ? new Decider(puzzle, MOST_TESTS) : null;
  }

  /** Tell it when the path has gone back to this length. */
  shorten(length: number): void {
    if (length < this.#deadLength) this.#deadLength = Infinity;
  }

  /** Whether it is worth asking about the moves from this path. Nearly all of a long search is under a dead one. */
  mayLieBeyond(path: readonly Square[]): boolean {
    const decider = this.#decider;
    if (!decider || decider.isSpent || path.length >= this.#deadLength) return false;
    if (!decider.test(path)) return true;
    let [live, dead] = [0, path.length];
    while (dead - live > 1) {
      const middle = (live + dead) >> 1;
      if (decider.test(path.slice(0, middle))) dead = middle;
      else live = middle;
    }
    this.#deadLength = dead;
    return false;
  }

  /** The first of these targets through which the path can be finished, for certain. */
  *among(path: readonly Square[], targets: readonly Square[]): Work<Square | null, void> {
    for (const target of targets) {
      const isLast = path.length + 1 === tourLengthOf(this.#size);
      if (isLast && (!this.#closed || moveBetween(this.#size, target, path[0]))) return target;
      if (!isLast && this.#decider && (yield* this.#decider.decide([...path, target])) === 'possible')
        return target;
    }
    return null;
  }
}

/** What a program did and left undone. */
export class Habits {
  placements = 0;
  /** Times that it went back and took another move. */
  resumed = 0;
  skips = 0;
  /** Whether it has left a square with some of its moves made and some not. */
  hasLeftHalfDone = false;
  #staleSkips = 0;
  /** Whether it has taken only squares in unused columns, and skipped only the others. */
  #goesByColumn = true;
  readonly #size: Shape;
  /** But for the start. */
  readonly #entered = new Set<Square>();
  readonly #made = new Set<Move>();
  readonly #skippedMoves = new Set<Move>();
  readonly #skippedSquares = new Set<Square>();

  constructor(size: Shape) {
    this.#size = size;
  }

  /** Call it before the placement. */
  notePlacement(position: TracedBoard, square: Square): void {
    if (position.path.length === 0) return;
    this.placements++;
    if (position.triedHere.length > 0) this.resumed++;
    this.#goesByColumn &&= !this.#sharesColumn(position, square);
    this.#entered.add(square);
    this.#made.add(position.moveTo(square));
  }

  noteSkips(position: TracedBoard, moves: readonly Move[]): void {
    this.hasLeftHalfDone ||= position.triedHere.length > 0;
    for (const move of moves) {
      this.skips++;
      if (this.#entered.has(position.targetOf(move))) this.#staleSkips++;
      this.#goesByColumn &&= this.#sharesColumn(position, position.targetOf(move));
      this.#skippedMoves.add(move);
      this.#skippedSquares.add(position.targetOf(move));
    }
  }

  /** The fault that accounts for every skip so far, if one does. */
  get pattern(): Sign | null {
    if (this.skips === 0) return null;
    if (this.#goesByColumn && this.resumed > 0 && this.skips >= 3) return 'shared-rows';
    if (this.#neverClears(1)) return this.#neverMakesSome() && this.reenters ? 'move-unused' : 'not-cleared';
    if (this.#keepsOffAnEdge()) return 'edge-unused';
    return this.#neverMakesSome() ? 'move-unused' : null;
  }

  /** A program that prunes and does not clear also skips some squares that it has never used. */
  get seldomClears(): boolean {
    return this.resumed >= 2 && !this.reenters && this.#neverClears(0.7);
  }

  get reenters(): boolean {
    return this.placements > this.#entered.size;
  }

  /** Such a search soon runs out of squares. In a long one, every square has been used before. */
  #neverClears(share: number): boolean {
    return this.#staleSkips >= share * this.skips && this.placements <= 4 * this.#entered.size;
  }

  #sharesColumn({ path }: TracedBoard, square: Square): boolean {
    return path.some((other) => columnOf(this.#size, other) === columnOf(this.#size, square));
  }

  #keepsOffAnEdge(): boolean {
    const isOutside = (lineOf: typeof rowOf, square: Square): boolean =>
      ![...this.#entered].some((other) => lineOf(this.#size, other) === lineOf(this.#size, square));
    return (
      this.#entered.size >= tourLengthOf(this.#size) / 3 &&
      [...this.#skippedSquares].every((square) => isOutside(rowOf, square) || isOutside(columnOf, square))
    );
  }

  #neverMakesSome(): boolean {
    const isEnough = this.resumed >= 8 || (this.#skippedMoves.size === 1 && this.#made.size >= 4);
    return isEnough && [...this.#skippedMoves].every((move) => !this.#made.has(move));
  }
}
