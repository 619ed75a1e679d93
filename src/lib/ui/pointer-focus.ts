// A click leaves the focus on its control, though the reader has not chosen to work that control by keys.
// These tell the two apart. There is one focus in a document, so their state is the module's.

import { on } from 'svelte/events';

let clicked: Element | null = null;
let isUsingKeys = false;

/** Whether the element has the focus only because it was clicked. */
export const wasClicked = (element: EventTarget | null): boolean => element !== null && element === clicked;

export const lastInputWasKey = (): boolean => isUsingKeys;

function onpointerdown({ target }: PointerEvent): void {
  const control = (target as Element).closest('a, button, summary, input, label, [role=button]');
  [clicked, isUsingKeys] = [control instanceof HTMLLabelElement ? control.control : control, false];
}

function onkeydown({ key }: KeyboardEvent): void {
  isUsingKeys = true;
  if (key === 'Tab') clicked = null;
}

/** Call this once. It returns how to stop. */
export function watchPointerFocus(): () => void {
  let keyedOn: EventTarget | null = null;
  const capture = { capture: true };
  const stops = [
    on(window, 'pointerdown', onpointerdown, capture),
    on(window, 'keydown', onkeydown, capture),
    on(window, 'keydown', ({ target }) => (keyedOn = target), capture),
    // A list that kept the focus would answer the next arrow key with another choice.
    on(window, 'change', ({ target }) => {
      if (!(target instanceof HTMLSelectElement) || (isUsingKeys && keyedOn === target)) return;
      target.blur();
      target.closest<HTMLElement>('[data-takes-keys]')?.focus({ preventScroll: true });
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
