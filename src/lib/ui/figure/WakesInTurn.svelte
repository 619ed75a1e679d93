<!--
  Prerendered content that comes alive in a task of its own as the reader nears it, or at once if it is used first.
  Waking all of a lesson's figures together would freeze a slow phone for a second.
-->
<script lang="ts">
  import { createRawSnippet, flushSync, getAllContexts, hydrate, mount, unmount, type Snippet } from 'svelte';
  import { render } from 'svelte/server';
  import ErrorBoundary from '../ErrorBoundary.svelte';
  import { getCue } from './cue.svelte.ts';

  let props: { children: Snippet } = $props();

  const id = $props.id();
  const [context, cue] = [getAllContexts(), getCue()];

  function setup(target: Element): () => void {
    // A page that is built in the browser has no prerendered content.
    let content = target.hasChildNodes() ? null : mount(ErrorBoundary, { target, props, context });
    const asleep = new AbortController();
    const wake = (): void => {
      if (asleep.signal.aborted) return;
      asleep.abort();
      content = hydrate(ErrorBoundary, { target, props, context });
      flushSync();
      target.removeAttribute('data-asleep');
    };
    if (!content) {
      const watcher = new IntersectionObserver(
        (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setTimeout(wake),
        { rootMargin: '100% 0px' },
      );
      watcher.observe(target);
      if (cue) cue.wake = wake;
      asleep.signal.addEventListener('abort', () => watcher.disconnect());
      for (const type of ['click', 'focusin'])
        target.addEventListener(type, wake, { capture: true, signal: asleep.signal });
    }
    return () => {
      asleep.abort();
      if (content) void unmount(content);
    };
  }

  const holder = createRawSnippet(() => ({
    render: () =>
      import.meta.env.SSR
        ? `<div data-asleep>${render(ErrorBoundary, { props, context, idPrefix: id }).body}</div>`
        : '<div></div>',
    setup,
  }));
</script>

{@render holder()}
