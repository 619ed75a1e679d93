<!-- One search: its board, counters, options and a sentence. It lays itself out by its own width. -->
<script lang="ts" generics="Settings, Frame extends BasicFrame">
  import type { Snippet } from 'svelte';
  import type { BasicFrame } from '$lib/engine/index.ts';
  import { getLanguage, useVeil } from '$lib/ui/browser.ts';
  import type { BoardProps, PuzzleDescription } from '../description.ts';
  import Counters from './Counters.svelte';
  import LaneHeading from './LaneHeading.svelte';

  interface Props extends Pick<BoardProps<Settings, Frame>, 'lane' | 'onpick' | 'underlay'> {
    puzzle: PuzzleDescription<Settings, Frame>;
    side: string;
    detailed: boolean;
    /** Keeps the board small and its numbers beside it, even in a narrow lane. */
    compact: boolean;
    /** Stands under the options, or in their place once the search has reached its limit. */
    below?: Snippet;
    /** Buttons to offer after the sentence. */
    children: Snippet;
  }

  let { puzzle, side, lane, detailed, compact, onpick, underlay, below, children }: Props = $props();

  const language = getLanguage();
  const words = $derived(puzzle.words[language]);
  const { settings, frame, glow } = $derived(lane);
  const retreating = $derived(!glow && !frame.outcome && frame.recent[0]?.kind === 'lift');
  const showsNext = $derived(detailed || puzzle.alwaysShowsNext);
  const isVeiled = useVeil(() => showsNext);
  const veiled = $derived(isVeiled() && !frame.outcome);

  let lit: number | null = $state(null);
</script>

<div
  class={['lane', { ended: frame.outcome && frame.outcome !== 'limit' }]}
  style:--least-side={puzzle.optionsWidth}
  data-lane={side}
  data-colour={puzzle.colourOf(settings)}
  role="group"
  aria-label={words.name(settings)}
>
  <div class={['parts', { detailed, compact, stopped: frame.outcome === 'limit' }]}>
    <div class="heading"><LaneHeading {puzzle} {lane} /></div>
    <div class="position">
      <puzzle.Board {lane} showsNext={showsNext && !veiled} {lit} {onpick} {underlay} />
    </div>
    <div class="counters"><Counters counters={frame} checks={detailed} hints={words.hints} /></div>
    {#if detailed}
      <div class="moves">
        {#if !below || frame.outcome !== 'limit'}
          <puzzle.Options {lane} {veiled} {lit} onlight={(option) => (lit = option)} />
        {/if}
        {@render below?.()}
      </div>
    {/if}
    <div class="story">
      <p class={{ retreating }}>
        {#if detailed}<span class="offstage" data-sentence>{words.sentence(lane)}</span>{/if}
        {@render children()}
      </p>
    </div>
  </div>
</div>

<style>
  .lane {
    container: lane / inline-size;
    min-width: 0;
    line-height: 1.5;
  }

  .parts {
    --lane-board-height: var(--board-height, 26rem);
    display: grid;
    grid-template-areas: 'heading' 'position' 'counters' 'moves' 'story';
    grid-template-columns: minmax(0, 1fr);
    font-size: var(--text-small);
  }

  .heading {
    grid-area: heading;
  }

  .position {
    --board-height: var(--stacked-board-height, var(--lane-board-height));
    grid-area: position;
  }

  .counters {
    grid-area: counters;
    margin-top: 0.25em;
  }

  .moves {
    grid-area: moves;
    display: var(--moves-display, block);
  }

  .story {
    grid-area: story;
    line-height: 1.4;
  }

  p {
    margin: 0;
  }

  .detailed .story {
    min-height: 4.5em;
    margin-top: 0.5em;
  }

  .detailed p {
    padding: 0.1em 0 0.1em 0.5em;
    border-left: 3px solid var(--rule);
  }

  .detailed .retreating {
    border-left: 3px dashed var(--red);
    color: var(--red);
  }

  @container lane (width < 14rem) {
    .parts {
      --board-text-scale: 1.4;
      font-size: var(--text-small);
    }

    .detailed .story {
      min-height: 5.9em;
    }
  }

  @container lane (width >= 21rem) {
    .parts {
      --counter-size: 1.15em;
      font-size: var(--text-normal);
    }
  }

  @container lane (width >= 28rem) {
    .detailed {
      --counter-size: 1em;
      --backtracks-size: 1.4em;
      grid-template-areas: 'heading heading' 'position counters' 'position moves' 'story story';
      grid-template-rows: auto auto 1fr auto;
      grid-template-columns: minmax(0, var(--board-height, 26rem)) clamp(var(--least-side), 30cqw, 22rem);
      column-gap: var(--space-4);
      justify-content: center;
    }

    .detailed .counters {
      margin-top: 1em;
    }

    .detailed .position {
      --board-height: var(--lane-board-height);
    }

    .detailed .moves {
      display: block;
    }

    .detailed .story {
      min-height: 3em;
    }
  }

  @container lane (width < 28rem) {
    .compact {
      --board-text-scale: 1.4;
      --counter-size: 1em;
      grid-template:
        'heading heading' auto 'position counters' auto 'position moves' 1fr 'story story' / minmax(0, 6fr)
        minmax(0, 5fr);
      column-gap: var(--space-2);
      font-size: var(--text-small);
    }

    .compact .moves {
      container: lane / inline-size;
    }

    .compact .story {
      min-height: 0;
      margin-top: 0;
    }

    .compact p {
      padding: 0;
      border: 0;
    }

    .compact [data-sentence] {
      display: none;
    }
  }

  /* Stacked unless wider than the screen is high. Not in rem, which the presenter shrinks to fit. */
  @container lane (width < max(560px, 100vh)) {
    :global([data-presenting]) .parts {
      --counter-size: 1.25em;
      --backtracks-size: 1.25em;
      grid-template-areas: 'heading' 'position' 'counters' 'story' 'moves';
      grid-template-rows: none;
      grid-template-columns: minmax(0, 1fr);
    }

    :global([data-presenting]) .parts .position {
      --board-height: var(--stacked-board-height);
    }

    :global([data-presenting]) .parts .counters {
      margin-top: 0;
    }
  }

  /* The teacher says the sentence, but still needs the buttons after it. */
  :global([data-presenting]) .parts .story {
    min-height: 0;
    margin: 0;
  }

  /* They lie over the list of moves, which is then empty. A line of their own would make the presenter shrink all. */
  :global([data-presenting]) .detailed:not(.stopped) .story {
    z-index: 1;
    grid-area: moves;
    place-self: start center;
    margin-top: 1em;
  }

  :global([data-presenting]) .ended .moves {
    visibility: hidden;
  }

  :global([data-presenting]) .parts p {
    padding: 0;
    border: 0;
  }

  @container lane (width >= 28rem) {
    :global([data-presenting]) .lane:only-child .parts:not(.detailed) {
      --stacked-board-height: var(--lane-board-height);
      grid-template:
        'heading heading' auto 'position counters' auto 'position story' 1fr / minmax(0, var(--board-height))
        11rem;
      column-gap: var(--space-4);
      justify-content: center;
    }
  }
</style>
