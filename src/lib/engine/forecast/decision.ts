// Whether a path can be finished, where the proof alone cannot say.
//
// A search in move order meets a flaw far from the knight only after it has tried everything nearer. This one
// splits into cases at any square. If the square needs n more links, divide its optional ones into n + 1 groups:
// an ending leaves some group unused, so ban each in turn. It splits first where cases have failed before, and so
// closes in on the flaw. With no optional link left, a choice that passes the proof is an ending.

import type { Square } from '../board/board.ts';
import type { ShapePuzzle } from '../solve/verdict.ts';
import type { Work } from '../work.ts';
import { Proof, type Obstacle } from './proof.ts';

export type Decision = 'possible' | 'impossible' | 'unknown';

interface Fork {
  readonly square: Square;
  /** The groups not yet banned, and how many links were banned before this fork. */
  readonly groups: number[][];
  readonly banned: number;
}

/** The usual budget: some seconds on the largest board, and many times what any case has needed. */
export const MOST_TESTS = 100_000;
/** Failed cases before it first starts afresh, with what it has learned. Each later round may have more. */
const FIRST_ROUND = 8;
const ROUND_GROWTH = 1.5;

export class Decider {
  readonly proof: Proof;
  #testsLeft: number;
  /** By square: how many of its cases have failed. It begins above 0, so that few links are a tie-break. */
  readonly #blame: Float64Array;

  /** `tests` is its budget, over all the paths that it is asked about. */
  constructor(puzzle: ShapePuzzle, tests: number) {
    this.proof = new Proof(puzzle);
    this.#testsLeft = tests;
    this.#blame = new Float64Array(this.proof.links.end + 1).fill(0.01);
  }

  get isSpent(): boolean {
    return this.#testsLeft <= 0;
  }

  /** The proof alone, charged to the budget. */
  test(path: readonly Square[], banned?: readonly number[]): Obstacle | null {
    this.#testsLeft--;
    return this.proof.against(path, banned);
  }

  /** The path must leave a square free. */
  *decide(path: readonly Square[]): Work<Decision, void> {
    for (let failures = FIRST_ROUND; !this.isSpent; failures *= ROUND_GROWTH) {
      const decision = yield* this.#round(path, failures);
      if (decision !== 'unknown') return decision;
    }
    return 'unknown';
  }

  *#round(path: readonly Square[], failures: number): Work<Decision, void> {
    const banned: number[] = [];
    const forks: Fork[] = [];
    for (let failed = 0; failed < failures && !this.isSpent; yield) {
      if (this.test(path, banned)) {
        failed++;
        this.#closeCase(forks);
        if (forks.length === 0) return 'impossible';
      } else {
        const square = this.#mostSuspect();
        if (square === null) return 'possible';
        forks.push({ square, groups: this.#groupsAt(square), banned: banned.length });
      }
      const fork = forks[forks.length - 1];
      banned.length = fork.banned;
      banned.push(...(fork.groups.pop() ?? []));
    }
    return 'unknown';
  }

  /** Blames the latest fork, and drops each fork whose last case this was. */
  #closeCase(forks: Fork[]): void {
    for (let fork = forks.at(-1); fork; fork = forks.at(-1)) {
      this.#blame[fork.square]++;
      if (fork.groups.length > 0) return;
      forks.pop();
    }
  }

  #optionalAt(square: Square): number[] {
    return this.proof.links.around[square].filter((link) => this.proof.isOptional(link, square));
  }

  #mostSuspect(): Square | null {
    const { around, end } = this.proof.links;
    let [suspect, most]: [Square | null, number] = [null, 0];
    for (let square = 0; square <= end; square++) {
      let optional = 0;
      for (const link of around[square]) if (this.proof.isOptional(link, square)) optional++;
      if (optional > 0 && this.#blame[square] / optional > most)
        [suspect, most] = [square, this.#blame[square] / optional];
    }
    return suspect;
  }

  #groupsAt(square: Square): number[][] {
    const links = this.#optionalAt(square);
    const count = links.filter((link) => this.proof.links.isUsed[link]).length + 1;
    return Array.from({ length: count }, (_, group) => links.filter((_, i) => i % count === group));
  }
}
