<!-- One stop of a guided look at a WholeSearch, in whose caption it stands: a button, and the words that it brings up. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ALL_STEPS } from '$lib/engine/index.ts';
  import { readNamed, readProps } from '$lib/ui/browser.ts';
  import { isSameSpan } from '../whole/range.ts';
  import { getGuide } from './parts/guide.svelte.ts';

  interface Props {
    title: string;
    /** As a link into a figure writes it: `from=0&to=160&step=38`. */
    to?: string;
    children?: Snippet;
  }

  let { title, to = 'from=0', children }: Props = $props();

  const guide = getGuide();
  const place = guide?.join() ?? 0;
  const { span, step } = $derived(readProps('Zoom', () => readNamed(to)));
  const isChosen = $derived((guide?.chosen ?? 0) === place);
  const isThere = $derived(isSameSpan(span ?? ALL_STEPS, guide?.player.setup.span ?? ALL_STEPS));

  // However the picture comes to this span, these are the words for it.
  $effect(() => {
    if (guide && isThere) guide.chosen = place;
  });

  function go(): void {
    if (!guide) return;
    guide.chosen = place;
    if (step !== null) guide.player.seek(step);
    guide.player.display({ span: span ?? ALL_STEPS });
  }
</script>

<button type="button" aria-pressed={isChosen && isThere} data-zoom={to} onclick={go}>
  <b>{place + 1}</b>
  {title}
</button>
<div class={{ isChosen }} aria-live="polite">{@render children?.()}</div>

<style>
  button {
    grid-row: 1;
    min-height: 2.5rem;
    padding: var(--space-1) var(--space-inset);
    border: 0;
    border-bottom: 2px solid var(--rule);
    background: none;
    line-height: 1.25;
  }

  button:hover {
    border-color: var(--edge);
    color: var(--ink);
  }

  button[aria-pressed='true'] {
    border-color: var(--ink);
    color: var(--ink);
  }

  /* All lie in one cell, so that the page does not move as they change. */
  div {
    grid-area: 2 / 1 / auto / -1;
    margin-top: var(--space-2);
    color: var(--ink);
    font-size: var(--text-normal);
    visibility: hidden;
  }

  .isChosen {
    visibility: visible;
  }

  @media (width < 40rem) {
    button {
      padding-inline: var(--space-2);
      font-size: var(--text-tiny);
    }

    b {
      display: block;
    }
  }

  @media print {
    button {
      display: none;
    }

    div {
      grid-row: auto;
      visibility: visible;
    }
  }
</style>
