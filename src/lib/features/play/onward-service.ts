import type { Size, Square } from '$lib/engine/board/board.ts';
import { searchOnward, type Onward } from './core/onward.ts';

const SLICE_MS = 15;
const STRIDE = 500;

/** Searches on from a reader's path, a slice at a time. */
export class OnwardService {
  #open: { key: string; advance: (steps: number) => Onward } | null = null;

  /** Each call names its path, so no answer can belong to another. */
  search(size: Size, path: readonly Square[]): Onward {
    const key = JSON.stringify([size, path]);
    if (this.#open?.key !== key) this.#open = { key, advance: searchOnward(size, path) };
    const began = performance.now();
    for (;;) {
      const onward = this.#open.advance(STRIDE);
      if (onward.outcome || performance.now() - began >= SLICE_MS) return onward;
    }
  }
}
