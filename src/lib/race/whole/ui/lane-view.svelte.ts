import { cubicOut } from 'svelte/easing';
import { prefersReducedMotion, Tween } from 'svelte/motion';
import { endingIn, type WholeLane } from '../lane.ts';
import { rowShapeOf, type RowShape } from '../rows.ts';
import { Pictures } from './pictures.svelte.ts';

const RESHAPE_MS = 260;

/** What is kept of one search while it is in view: its pictures, and the shape of its rows as that changes. */
export class LaneView {
  readonly identity: string;
  readonly pictures = new Pictures();
  readonly #shape: Tween<RowShape>;
  #hasShape = false;

  constructor({ identity, levels }: WholeLane) {
    this.identity = identity;
    this.#shape = new Tween({ quiet: 0, deepest: levels, emphasis: 0 }, { easing: cubicOut });
  }

  get shape(): RowShape {
    return this.#shape.current;
  }

  /** The levels that are being squeezed at the top. */
  get quiet(): number {
    return this.#shape.target.quiet;
  }

  /** Fits the rows to the latest picture. */
  reshape(lane: WholeLane): void {
    if (!this.pictures.near) return;
    const { picture, span } = this.pictures.near;
    const shape = rowShapeOf(picture, span, lane.levels, endingIn(picture, lane) !== null);
    if (JSON.stringify(shape) === JSON.stringify(this.#shape.target)) return;
    void this.#shape.set(shape, {
      duration: this.#hasShape && !prefersReducedMotion.current ? RESHAPE_MS : 0,
    });
    this.#hasShape = true;
  }
}
