import { afterNavigate, beforeNavigate } from '$app/navigation';
import { createContext } from 'svelte';
import { currentQuery, replaceQuery } from './address.ts';

/** The page's state as a query, without delay, for the language switch and for sharing. */
export const [getPlace, setPlace] = createContext<{ query: string }>();

// Safari refuses more than 100 changes of address in 30 seconds.
const WRITE_GAP_MS = 320;

/** Keeps a page's state and its address in step: `read` on arrival, and `write` whenever it changes. */
export function bindQuery(read: (query: string) => void, write: () => string): void {
  const place = getPlace();
  let arrived = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let writtenAt = -Infinity;

  function cancel(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  function flush(): void {
    cancel();
    writtenAt = performance.now();
    replaceQuery(place.query);
  }

  afterNavigate(() => {
    cancel();
    read(currentQuery());
    arrived = true;
  });

  // On Back, the address already belongs to the other page.
  beforeNavigate(({ type }) => (type === 'popstate' || timer === undefined ? cancel() : flush()));

  $effect(() => {
    if (!arrived) return;
    place.query = write();
    timer ??= setTimeout(flush, Math.max(0, writtenAt + WRITE_GAP_MS - performance.now()));
  });

  $effect(() => () => {
    cancel();
    place.query = '';
  });
}
