import { getContext, setContext } from 'svelte';
import type { Span } from '$lib/engine/index.ts';

interface Guided {
  readonly setup: { readonly span: Span };
  display(change: { span: Span }): void;
  seek(step: number): void;
}

/** Joins the `Zoom`s in a `WholeSearch`'s caption to its picture. */
export class Guide {
  readonly player: Guided;
  /** The zoom whose words are shown, from 0. */
  chosen = $state(0);
  #count = 0;

  constructor(player: Guided) {
    this.player = player;
  }

  /** Gives each zoom its place, as they are made. */
  join(): number {
    return this.#count++;
  }
}

const KEY = Symbol('guide');

export const setGuide = (guide: Guide): Guide => setContext(KEY, guide);

export const getGuide = (): Guide | undefined => getContext(KEY);
