<!-- A verdict: blue with a tick for a tour, and amber for anything else. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Verdict } from '../core/reader/result.ts';

  interface Props {
    verdict: Verdict | 'none' | 'unread' | 'legal' | 'illegal' | 'impossible';
    headline: string;
    children?: Snippet;
  }

  let { verdict, headline, children }: Props = $props();

  const good = $derived(['open', 'closed', 'legal'].includes(verdict));
</script>

<div class={{ good }} data-verdict={verdict}>
  <strong>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="12" />
      <path d={good ? 'M6.5 12.5l4 4 7-8.5' : 'M12 6v7M12 17.5v.1'} />
    </svg>
    {headline}
  </strong>
  {@render children?.()}
</div>

<style>
  div {
    --colour: var(--amber);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    padding: 0.6rem 0.85rem;
    border-left: 4px solid var(--colour);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--amber-soft);
    font-size: 0.95rem;
  }

  .good {
    --colour: var(--path);
    background: var(--path-soft);
  }

  strong {
    display: flex;
    gap: 0.5rem;
    align-items: start;
    font-size: 1.05rem;
  }

  svg {
    flex: none;
    width: 1.3em;
    margin-top: 0.1em;
    fill: var(--colour);
  }

  path {
    fill: none;
    stroke: var(--paper);
    stroke-width: 2.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
