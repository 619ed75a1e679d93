<!-- A player's lanes side by side. -->
<script lang="ts" generics="Settings extends { limit: number }, Frame extends BasicFrame">
  import type { Snippet } from 'svelte';
  import type { BasicFrame, LaneOf, Square } from '$lib/engine/index.ts';
  import { preload } from '$lib/base/browser.ts';
  import type { Side } from '../../comparison.ts';
  import { FailureNotice, getLanguage, getPresentation, preferLook, useText } from '$lib/ui/browser.ts';
  import { nextLimit } from '../limits.ts';
  import { playerText } from '../words.ts';
  import Announcer from './Announcer.svelte';
  import LaneView from './lane/LaneView.svelte';
  import PlainLane, { type LanePart } from './lane/PlainLane.svelte';
  import type { LanePlayback } from './lane-playback.svelte.ts';

  type SideAndLane = [Side, LaneOf<Settings, Frame>];

  interface Props {
    player: LanePlayback<Settings, Frame>;
    /** Whether to show the checks, the options and the sentence. */
    detailed?: boolean;
    /** Shows just these with each board, unless it is being presented. */
    parts?: readonly LanePart[];
    /** Draws just these lanes, while all run, to leave room for something else. */
    only?: readonly Side[];
    onpick?: (square: Square) => void;
    underlay?: Snippet<[Settings]>;
    /** More to offer on a lane that has ended. */
    offers?: Snippet<SideAndLane>;
    /** More to say of a lane, under its options. */
    aside?: Snippet<SideAndLane>;
  }

  let { player, detailed = true, parts, only, onpick, underlay, offers, aside }: Props = $props();

  const [text, language, presentation] = [useText(playerText), getLanguage(), getPresentation()];
  const { head, puzzle } = $derived(player);
  const lanes = $derived(Object.entries(head.lanes) as SideAndLane[]);
  const shown = $derived(lanes.filter(([side]) => only?.includes(side) ?? true));
  const long = $derived(shown.some(([, { settings }]) => puzzle.words[language].hasLongRules(settings)));
  const undo = $derived(player.step === 0 ? player.undoStart : null);
  preferLook(() => player.setup.look ?? 'chess');
  $effect(() => preload(puzzle.loadWorker));
</script>

{#if head.failure}<FailureNotice error={head.failure} onretry={() => head.retry()} />{/if}
<div class={['lanes', { long, undo }]}>
  {#each shown as [side, lane], i (side)}
    {#snippet below()}{@render aside?.(side, lane)}{/snippet}
    {#snippet buttons()}
      {#if undo && i === 0}<button type="button" class="button small" onclick={undo}>
          {text.undoStart}
        </button>{/if}
      {#if lane.frame.outcome === 'limit'}
        <button type="button" class="button small" onclick={() => player.goOn(side)}>
          {text.goOn(nextLimit(lane.settings.limit))}
        </button>
      {/if}
      {#if lane.frame.outcome}{@render offers?.(side, lane)}{/if}
    {/snippet}
    {#if parts && !presentation?.active}
      <PlainLane {puzzle} {side} {lane} {parts} hasRules={long} {onpick} {underlay} children={buttons} />
    {:else}
      <LaneView
        {puzzle}
        {side}
        {lane}
        {detailed}
        compact={!!only && detailed && !presentation?.active}
        {onpick}
        {underlay}
        below={aside && below}
        children={buttons}
      />
    {/if}
  {/each}
</div>
<Announcer {player} />

<style>
  .lanes {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-fluid);
  }

  /* Where Undo needs a line of its own it takes the upper one, clear of a phone's play controls. */
  .undo :global(.story > p) {
    display: flex;
    flex-wrap: wrap-reverse;
    gap: 0 0.5em;
    align-items: center;
  }

  /* Before a class it lies over the list of moves, which has nothing to say of an empty board. */
  :global([data-presenting]) .undo :global(.moves) {
    visibility: hidden;
  }
</style>
