import { SvelteSet } from 'svelte/reactivity';
import { getContext, setContext, untrack } from 'svelte';

/** Whether a figure is being presented, and what it hides from the class. */
export class Presentation {
  active = $state(false);
  /** "Ask the class": each step hides what comes next, until one more press. */
  asking = $state(false);
  revealed = $state(false);

  /** Its parts that have an answer to hide. */
  readonly hiders = new SvelteSet<symbol>();

  /** Its play controls, which have a Present button in their fold. */
  readonly transports = new SvelteSet<symbol>();
  /** Its content has been hydrated, so any play controls are known. */
  isReady = $state(false);

  readonly needsButton = $derived(this.isReady && this.transports.size === 0);
  readonly canAsk = $derived(this.hiders.size > 0);
  readonly veiled = $derived(this.active && this.canAsk && this.asking && !this.revealed);

  /** Its own keys, each with its meaning, if they are not a figure's. */
  readonly keyList?: readonly string[][];

  constructor(keyList?: readonly string[][]) {
    this.keyList = keyList;
  }

  toggleAsking(): void {
    if (!this.canAsk) return;
    this.asking = !this.asking;
    this.revealed = false;
  }
}

const KEY = Symbol('presentation');

export const setPresentation = (presentation: Presentation): Presentation => setContext(KEY, presentation);

/** Undefined outside anything that can be presented. */
export const getPresentation = (): Presentation | undefined => getContext(KEY);

/** For a part that shows the next move or s[]. Returns whether it must hide them now. */
export function useVeil(hasAnswer = (): boolean => true): () => boolean {
  const presentation = getPresentation();
  $effect(() => {
    if (!presentation || !hasAnswer()) return undefined;
    const part = Symbol();
    untrack(() => presentation.hiders.add(part));
    return () => void presentation.hiders.delete(part);
  });
  // Not `veiled`, which waits for the effect above: the answer would show for a moment.
  return () =>
    !!presentation && presentation.active && presentation.asking && !presentation.revealed && hasAnswer();
}
