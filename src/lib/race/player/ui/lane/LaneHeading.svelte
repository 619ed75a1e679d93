<!-- A lane's name, its rules, and a badge once it has ended. -->
<script lang="ts" generics="Settings, Frame extends BasicFrame">
  import type { BasicFrame, LaneOf } from '$lib/engine/index.ts';
  import { getLanguage } from '$lib/ui/browser.ts';
  import type { PuzzleDescription } from '../description.ts';

  interface Props {
    puzzle: PuzzleDescription<Settings, Frame>;
    lane: LaneOf<Settings, Frame>;
    inFull?: boolean;
  }

  let { puzzle, lane, inFull }: Props = $props();

  const language = getLanguage();
  const words = $derived(puzzle.words[language]);
  const { settings, frame } = $derived(lane);
  const { outcome } = $derived(frame);
  const rules = $derived(words.rules(settings, inFull));
</script>

<div class="heading">
  <strong>{words.name(settings)}</strong>
  <span class={['rules', { yields: outcome && rules.length === 1 }]}>
    {rules.join(' · ')}
  </span>
  {#if outcome}<span class={['outcome', outcome]} data-outcome={outcome}>{words.badge(frame)}</span>{/if}
</div>

<style>
  .heading {
    display: flex;
    gap: 0 0.5em;
    align-items: baseline;
    min-height: 1.8em;
  }

  strong {
    color: var(--path);
    font-size: 1.125em;
    white-space: nowrap;
  }

  .rules {
    color: var(--muted);
    font-size: 0.875em;
    overflow-wrap: anywhere;
  }

  .outcome {
    margin-left: auto;
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--amber-soft);
    color: var(--amber);
    font-size: 0.875em;
    font-weight: 600;
    white-space: nowrap;
  }

  .tour,
  .solved,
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

  /* Before a class the badge must add no line, or the presenter would shrink all to fit. */
  :global([data-presenting]) .rules {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @container lane (width >= 220px) and (width < 21rem) {
    :global([data-presenting]) .heading {
      flex-flow: row wrap;
      justify-content: space-between;
    }

    :global([data-presenting]) .rules {
      display: block;
      flex-basis: 100%;
      order: 1;
    }
  }

  /* If one lane's rules take two lines, both leave room for them, so that the boards stay level. */
  @container lane (width < 14rem) {
    :global(.lanes.long) .heading {
      min-height: 4.3em;
    }
  }
</style>
