<!-- One search in a lesson: its name, a large board, and only the parts that the lesson asks for. -->
<script lang="ts" module>
  import { COUNTERS } from '$lib/engine/index.ts';

  export const LANE_PARTS = [...COUNTERS, 'moves', 'sorted', 'sentence'] as const;
  export type LanePart = (typeof LANE_PARTS)[number];
</script>

<script lang="ts" generics="Settings, Frame extends BasicFrame">
  import type { Snippet } from 'svelte';
  import type { BasicFrame, Counters } from '$lib/engine/index.ts';
  import { grouped, laneText } from '$lib/base/index.ts';
  import { getCue, getLanguage, useText } from '$lib/ui/browser.ts';
  import type { BoardProps, PuzzleDescription } from '../description.ts';

  interface Props extends Pick<BoardProps<Settings, Frame>, 'lane' | 'onpick' | 'underlay'> {
    puzzle: PuzzleDescription<Settings, Frame>;
    side: string;
    parts: readonly LanePart[];
    /** Whether to say which of its rules are not the usual ones, as two lanes of one name must. */
    hasRules: boolean;
    /** Buttons to offer once it has ended. */
    children: Snippet;
  }

  let { puzzle, side, lane, parts, hasRules, onpick, underlay, children }: Props = $props();

  const [language, text, cue] = [getLanguage(), useText(laneText), getCue()];
  const words = $derived(puzzle.words[language]);
  const { settings, frame, glow } = $derived(lane);
  const counts: Partial<Counters> = $derived(frame);
  const counters = $derived(COUNTERS.filter((name) => parts.includes(name) && name in counts));
  const listsMoves = $derived(parts.includes('moves') || parts.includes('sorted'));
  const isRetreating = $derived(!glow && !frame.outcome && frame.recent[0]?.kind === 'lift');

  let pointed: number | null = $state(null);
  const lit = $derived(pointed ?? cue?.lit?.move ?? null);
</script>

<div
  class="lane"
  data-lane={side}
  data-colour={puzzle.colourOf(settings)}
  role="group"
  aria-label={words.name(settings)}
>
  <strong>{words.name(settings)}</strong>
  <puzzle.Board {lane} showsNext={listsMoves || puzzle.alwaysShowsNext} {lit} {onpick} {underlay} />
  <div class="under">
    {#if hasRules}<p class="rules note">{words.rules(settings).slice(1).join(' · ') || text.usual}</p>{/if}
    {#if listsMoves}
      <puzzle.Options
        --legend-display="none"
        --tie-display="none"
        --sorted-display={parts.includes('sorted') ? 'block' : 'none'}
        {lane}
        veiled={false}
        {lit}
        onlight={(option) => (pointed = option)}
      />
    {/if}
    {#if counters.length > 0}
      <p class="counts">
        {#each counters as name (name)}
          {const count = $derived(counts[name] ?? 0)}
          <span title={words.hints[name]}>
            <b class={{ some: name === 'backtracks' && count > 0 }} data-counter={name} data-value={count}>
              {grouped(count)}
            </b>
            <span class="note">{text.unit[name](count)}</span>
          </span>
        {/each}
      </p>
    {/if}
    {#if parts.includes('sentence')}
      <p class={['sentence', { isRetreating }]} data-sentence>{words.sentence(lane)}</p>
    {:else if counters.length > 0 || frame.outcome}
      <p class="ending note" data-outcome={frame.outcome}>{words.badge(frame)}</p>
    {/if}
    <p>{@render children()}</p>
  </div>
</div>

<style>
  .lane {
    container: lane / inline-size;
    min-width: 0;
    line-height: 1.3;
    text-align: center;
  }

  p {
    margin: 0;
  }

  strong,
  b {
    color: var(--path);
  }

  .under {
    width: 100%;
    max-width: var(--board-height, 26rem);
    margin-inline: auto;
  }

  .rules {
    margin-top: var(--space-1);
  }

  .counts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-4);
    justify-content: center;
    margin-top: var(--space-1);
  }

  b {
    font-size: var(--text-heading);
    font-variant-numeric: tabular-nums;
  }

  .some,
  .isRetreating {
    color: var(--red);
  }

  .sentence {
    min-height: 2.6em;
    margin-top: var(--space-2);
    font-size: var(--text-small);
    text-wrap: balance;
  }

  .ending {
    min-height: 1.3em;
  }

  /* A growing number must not push its word onto a new line. */
  @container lane (width < 17rem) {
    .counts b {
      display: block;
    }

    strong {
      font-size: var(--text-small);
    }
  }
</style>
