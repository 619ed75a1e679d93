<script lang="ts">
  import { DEFAULTS, tieBreakOf } from '$lib/engine/search/rules.ts';
  import { traitsOf } from '$lib/engine/search/strategies.ts';
  import type { Lane } from '$lib/engine/timeline/lane.ts';
  import { laneText } from '$lib/i18n/searches.ts';
  import { excerpt } from '$lib/text/refusal.ts';
  import { useText } from '$lib/ui/language.ts';
  import { narration } from '../words/narration.ts';

  let { lane }: { lane: Lane } = $props();

  const text = useText(laneText);
  const endings = useText(narration);
  const { strategy, score, prune, closed, tour, limit } = $derived(lane.settings);
  const tieBreak = $derived(tieBreakOf(lane.settings));
  const { outcome, tours } = $derived(lane.frame);
  const rules = $derived(
    [
      traitsOf(lane.settings).byScore ? `s = ${excerpt(score)}` : text.motto[strategy],
      tieBreak !== 'first' && text.ties(text.tieBreak[tieBreak]),
      prune && text.pruned,
      closed && text.closed,
      tour > 1 && text.stopsAtTour(tour),
      limit !== DEFAULTS.limit && text.limit(limit),
    ].filter(Boolean),
  );
  const isLong = $derived(rules.length > 1 || (traitsOf(lane.settings).byScore && score.length > 16));
</script>

<div class="heading">
  <strong class={{ degrees: traitsOf(lane.settings).showsDegrees }}>{text.strategy[strategy]}</strong>
  <span class={['rules', { yields: outcome && rules.length === 1, long: isLong }]}>
    {rules.join(' · ')}
  </span>
  {#if outcome}
    <span class={['outcome', outcome]} data-outcome={outcome}>
      {outcome === 'exhausted' && tours > 0 ? endings.allFound : endings.badge[outcome]}
    </span>
  {/if}
</div>

<style>
  .heading {
    display: flex;
    gap: 0 0.6em;
    align-items: baseline;
    min-height: 1.8em;
  }

  strong {
    color: var(--path);
    font-size: 1.1em;
    white-space: nowrap;
  }

  .degrees {
    color: var(--degree);
  }

  .rules {
    color: var(--muted);
    font-size: 0.85em;
    overflow-wrap: anywhere;
  }

  .outcome {
    margin-left: auto;
    padding: 0 0.6em;
    border-radius: 1em;
    background: var(--amber-soft);
    color: var(--amber);
    font-size: 0.85em;
    font-weight: 600;
    white-space: nowrap;
  }

  .tour,
  .exhausted {
    background: var(--ink);
    color: var(--paper);
  }

  @container lane (width < 21rem) {
    .heading {
      flex-direction: column;
      min-height: 3em;
    }

    .yields {
      display: none;
    }

    .outcome {
      margin: 0;
    }
  }

  /* If one lane's rules take two lines, both leave room for them, so that the boards stay level. */
  @container lane (width < 13rem) {
    :global(.lanes:has(.rules.long)) .heading {
      min-height: 4.3em;
    }
  }
</style>
