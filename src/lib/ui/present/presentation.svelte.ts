import { getContext, setContext } from 'svelte';

/** Whether a figure is being presented, and what it hides from the class. */
export class Presentation {
  active = $state(false);
  /** "Ask the class": each step hides what comes next, until one more press. */
  asking = $state(false);
  revealed = $state(false);

  readonly veiled = $derived(this.active && this.asking && !this.revealed);

  toggleAsking(): void {
    this.asking = !this.asking;
    this.revealed = false;
  }
}

const KEY = Symbol('presentation');

export const setPresentation = (presentation: Presentation): Presentation => setContext(KEY, presentation);

/** Undefined outside anything that can be presented. */
export const getPresentation = (): Presentation | undefined => getContext(KEY);
