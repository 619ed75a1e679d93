/** What a checkpoint must say of itself. */
export interface Sized {
  readonly step: number;
  /** Those of its arrays. */
  readonly bytes: number;
}

export interface Budget {
  /** Steps between checkpoints, at first. */
  readonly interval: number;
  readonly count: number;
  readonly bytes: number;
}

export const USUAL_BUDGET: Budget = { interval: 2048, count: 1024, bytes: 16 * 2 ** 20 };

const OBJECT_BYTES = 1024;

const bytesOf = ({ bytes }: Sized): number => OBJECT_BYTES + bytes;

/** Evenly spaced snapshots. Over budget, every other one goes and the spacing doubles. */
export class Checkpoints {
  readonly #budget: Budget;
  #interval: number;
  #snapshots: Sized[];
  #bytes: number;

  constructor(first: Sized, budget: Budget) {
    this.#budget = budget;
    this.#interval = budget.interval;
    this.#snapshots = [first];
    this.#bytes = bytesOf(first);
  }

  get all(): readonly Sized[] {
    return this.#snapshots;
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** The step at which the next one is due. */
  get due(): number {
    return this.#snapshots.length * this.#interval;
  }

  add(snapshot: Sized): void {
    this.#snapshots.push(snapshot);
    this.#bytes += bytesOf(snapshot);
    if (this.#snapshots.length <= this.#budget.count && this.#bytes <= this.#budget.bytes) return;
    this.#snapshots = this.#snapshots.filter((_, i) => i % 2 === 0);
    this.#bytes = this.#snapshots.reduce((sum, kept) => sum + bytesOf(kept), 0);
    this.#interval *= 2;
  }

  atOrBefore(step: number): Sized {
    return this.#snapshots[Math.min(Math.floor(step / this.#interval), this.#snapshots.length - 1)];
  }
}
