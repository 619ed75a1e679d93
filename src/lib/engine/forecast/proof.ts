// A test that proves most dead branches dead at their first square.
//
// 1. An ending is a choice of links (see links.ts). If there is no such choice, the path cannot be finished.
// 2. Two choices differ by cycles whose links are used and unused in turn. Point each unused link away from the
//    start's colour and each used one towards it: an unused link between two strong components is on no such
//    cycle, so no choice uses it, and nor does any ending. Drop those, and join the knight to the end. An ending
//    is now a ring through every square, so the graph must stay in one piece when any one square is removed.
//
// A path that passes may still be dead, so a search goes on under the test.

import { tourLengthOf, type Square } from '../board/board.ts';
import type { ShapePuzzle } from '../solve/verdict.ts';
import { Links } from './links.ts';

/** By the links that are left, these squares meet the others only at the gate, or not at all. */
export interface Split {
  readonly kind: 'cut';
  readonly squares: readonly Square[];
  readonly gate: Square | null;
}

/** A `shortage` means that no choice of links exists. */
export type Obstacle = { readonly kind: 'shortage' } | Split;

export class Proof {
  readonly links: Links;
  readonly #tourLength: number;
  /** By square, for both walks: its number in the walk, and the lowest number that it leads back to. */
  readonly #number: Int32Array;
  readonly #lowest: Int32Array;
  readonly #component: Int32Array;
  readonly #stack: Int32Array;
  #height = 0;
  #count = 0;

  constructor(puzzle: ShapePuzzle) {
    this.links = new Links(puzzle);
    this.#tourLength = tourLengthOf(puzzle);
    const bySquare = (): Int32Array => new Int32Array(this.links.end + 1);
    [this.#number, this.#lowest, this.#component, this.#stack] = [0, 0, 0, 0].map(bySquare);
  }

  /** What stops this path, which must leave a square free, from ending without the banned links. Null proves nothing. */
  against(path: ArrayLike<Square>, banned: readonly number[] = []): Obstacle | null {
    const { needs, end } = this.links;
    if (!this.links.choose(path, banned)) return { kind: 'shortage' };

    const number = this.#number.fill(0);
    this.#component.fill(0);
    this.#count = 0;
    for (let square = 0; square <= end; square++) {
      if (needs[square] > 0 && number[square] === 0) this.#findComponents(square);
    }

    // The walk begins at the knight, and goes first to the end.
    number.fill(0);
    number[path[path.length - 1]] = this.#count = 1;
    const cut = this.#findCut(end);
    if (cut) return cut;
    if (this.#count === this.#tourLength - path.length + 2) return null;
    const squares = [...needs.keys()].filter((square) => needs[square] > 0 && number[square] === 0);
    return { kind: 'cut', squares, gate: null };
  }

  /** Whether some choice uses this link. It holds after a test that found no shortage. */
  canUse(link: number, square: Square): boolean {
    return this.links.isUsed[link] === 1 || this.isOptional(link, square);
  }

  /** Whether some choices use this link and others do not. Like `canUse`, it holds after a test. */
  isOptional(link: number, square: Square): boolean {
    const { links } = this;
    return (
      links.isOpen[link] === 1 && this.#component[square] === this.#component[links.across(link, square)]
    );
  }

  /** Tarjan's method. */
  #findComponents(square: Square): void {
    const { around, isOpen, isUsed, colour } = this.links;
    const [number, lowest, component] = [this.#number, this.#lowest, this.#component];
    number[square] = lowest[square] = ++this.#count;
    const bottom = this.#height++;
    this.#stack[bottom] = square;
    for (const link of around[square]) {
      if (!isOpen[link] || isUsed[link] === colour[square]) continue;
      const next = this.links.across(link, square);
      if (number[next] === 0) this.#findComponents(next);
      if (component[next] === 0) lowest[square] = Math.min(lowest[square], lowest[next]);
    }
    if (lowest[square] < number[square]) return;
    while (this.#height > bottom) component[this.#stack[--this.#height]] = number[square];
  }

  /** Hopcroft and Tarjan's method: a square is a gate if the walk below it finds no way back round it. */
  #findCut(square: Square): Obstacle | null {
    const [number, lowest] = [this.#number, this.#lowest];
    number[square] = lowest[square] = ++this.#count;
    for (const link of this.links.around[square]) {
      if (!this.canUse(link, square)) continue;
      const next = this.links.across(link, square);
      if (number[next] > 0) {
        lowest[square] = Math.min(lowest[square], number[next]);
        continue;
      }
      const cut = this.#findCut(next);
      if (cut) return cut;
      if (lowest[next] >= number[square]) {
        const squares = [...number.keys()].filter((other) => number[other] >= number[next]);
        return { kind: 'cut', squares, gate: square === this.links.end ? null : square };
      }
      lowest[square] = Math.min(lowest[square], lowest[next]);
    }
    return null;
  }
}
