import { on } from 'svelte/events';

/**
 * Drops the rest of a double click if its first click put another button under the pointer, as Save turns into Cancel.
 * The reader has not read that button. One that keeps its words, such as Step, takes every click.
 * Call this once. It returns how to stop.
 */
export function guardDoubleClicks(): () => void {
  let firstWords: string | undefined;

  function onclick(event: MouseEvent): void {
    const words = (event.target as Element).closest('button')?.textContent?.trim();
    if (event.detail <= 1) firstWords = words;
    else if (firstWords && words && words !== firstWords) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  return on(window, 'click', onclick, { capture: true });
}
