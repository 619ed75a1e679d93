import { afterNavigate, beforeNavigate } from '$app/navigation';
import { createContext, untrack } from 'svelte';
import { on } from 'svelte/events';
import { currentPath, currentQuery, pushQuery, replaceQuery } from './address.ts';

/** The page's state as a query, without delay, for the language switch and for sharing. */
export const [getPlace, setPlace] = createContext<{ query: string }>();

// Safari refuses more than 100 changes of address in 30 seconds.
const WRITE_GAP_MS = 320;

/**
 * Keeps a page's state and its address in step: `read` on arrival, and `write` whenever it changes.
 * When `subject` changes, the address before it stays in the history, so that Back returns there.
 */
export function bindQuery(
  read: (query: string) => void,
  write: () => string,
  subject = (): string => '',
): void {
  const place = getPlace();
  let arrived = $state(false);
  let [path, lastSubject] = ['', ''];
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

  function arrive(): void {
    cancel();
    read(currentQuery());
    [path, lastSubject, arrived] = [currentPath(), subject(), true];
  }

  afterNavigate(arrive);
  // On Back, the address already belongs to the other page.
  beforeNavigate(({ type }) => (type === 'popstate' || timer === undefined ? cancel() : flush()));
  // Kit does not count a move between this page's own entries as a navigation. A link to a `#` keeps the query.
  $effect(() =>
    on(window, 'popstate', () => currentPath() === path && currentQuery() !== place.query && arrive()),
  );
  $effect(() => {
    if (!arrived) return;
    const [query, now] = [write(), subject()];
    untrack(() => {
      if (now !== lastSubject) {
        flush();
        pushQuery(query);
      }
      [place.query, lastSubject] = [query, now];
    });
    timer ??= setTimeout(flush, Math.max(0, writtenAt + WRITE_GAP_MS - performance.now()));
  });
  $effect(() => () => {
    cancel();
    place.query = '';
  });
}
