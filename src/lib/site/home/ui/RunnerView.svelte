<!-- One search of the race: its name, its board and its backtracks. -->
<script lang="ts">
  import type { Square, Strategy } from '$lib/engine/index.ts';
  import { grouped, laneText } from '$lib/base/index.ts';
  import type { Side } from '$lib/race/index.ts';
  import { HeatLayer, PathBoard, RetreatLayer, SEARCH_COLOURS, useText } from '$lib/ui/browser.ts';
  import { CHESSBOARD } from '../race.ts';
  import { homeText } from '../words.ts';
  import type { Runner } from './opening-race.svelte.ts';

  interface Props {
    side: Side;
    strategy: Strategy;
    runner: Runner;
    /** Whether steps pass slowly enough for the knight to glide. */
    slow: boolean;
    /** In words, the backtracks that a stopped search would have come to. */
    forecast?: string;
    onpick: (square: Square) => void;
  }

  let { side, strategy, runner, slow, forecast, onpick }: Props = $props();

  const text = useText(homeText);
  const names = useText(laneText).strategy;
  const { path, backtracks, outcome, recent = [], glow } = $derived(runner);
  const motion = $derived(!slow ? 'none' : recent[0]?.kind === 'lift' ? 'retreat' : 'move');
</script>

<div data-colour={SEARCH_COLOURS[strategy]} data-lane={side} role="group" aria-label={names[strategy]}>
  <strong>{names[strategy]}</strong>
  <span class="note">{text.motto[side]}</span>
  <PathBoard size={CHESSBOARD} {path} start={[...path][0]} numbered={false} {motion} {onpick}>
    {#snippet under()}
      {#if glow}<HeatLayer heat={glow} />{:else if outcome !== 'tour'}<RetreatLayer {recent} />{/if}
    {/snippet}
  </PathBoard>
  {#if forecast}
    <b class="some forecast">{forecast}</b>
  {:else}
    <b class={{ some: backtracks > 0 }} data-counter="backtracks" data-value={backtracks}>
      {grouped(backtracks)}
    </b>
  {/if}
  <span class="note">{forecast ? text.forecastUnit : text.unit(backtracks)}</span>
</div>

<style>
  div {
    display: grid;
    grid-template-rows: auto 1fr auto auto auto;
    grid-template-columns: minmax(0, 1fr);
    line-height: 1.3;
    text-align: center;
  }

  strong {
    color: var(--path);
    font-size: var(--text-fluid);
  }

  b {
    --size: max(1.75rem, var(--text-hero));
    margin-top: var(--space-1);
    color: var(--path);
    font-size: var(--size);
    font-variant-numeric: tabular-nums;
    line-height: calc(1.15 * var(--size));
    white-space: nowrap;
  }

  .some {
    color: var(--red);
  }

  .forecast {
    font-size: calc(0.66 * var(--size));
  }
</style>
