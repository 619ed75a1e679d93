<!--
  Prerendered content that comes alive in a task of its own, or at once if the reader gets to it first.
  Waking all of a lesson's figures together would freeze a slow phone for a second.
-->
<script lang="ts">
  import { createRawSnippet, flushSync, getAllContexts, hydrate, mount, unmount, type Snippet } from 'svelte';
  import { render } from 'svelte/server';
  import ErrorBoundary from '../ErrorBoundary.svelte';

  let props: { children: Snippet } = $props();

  const id = $props.id();
  const context = getAllContexts();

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
      setTimeout(wake);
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
