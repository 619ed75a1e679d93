<!-- A player's lanes, side by side. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { coordinatesOf } from '$lib/engine/board/board.ts';
  import type { Settings } from '$lib/engine/search/rules.ts';
  import type { Lane } from '$lib/engine/timeline/lane.ts';
  import { preload } from '$lib/tasks/preload.ts';
  import type { Side } from '$lib/text/comparison.ts';
  import { preferLook } from '$lib/ui/board/look.ts';
  import FailureNotice from '$lib/ui/controls/FailureNotice.svelte';
  import { useText } from '$lib/ui/language.ts';
  import LaneView from '../lane/LaneView.svelte';
  import { nextLimit, type Player } from '../player.svelte.ts';
  import { playerText } from '../words/player.ts';
  import { loadLaneWorker } from '../worker/lane-connection.ts';
  import Announcer from './Announcer.svelte';

  interface Props {
    player: Player;
    detailed?: boolean;
    /** Whether a click on a square starts the searches there. */
    pickable?: boolean;
    /** Draws just these lanes, while all run. */
    only?: readonly Side[];
    underlay?: Snippet<[Settings]>;
    /** More to offer on a lane that has ended. */
    offers?: Snippet<[Side, Lane]>;
    /** More to say of a lane, under its moves. */
    aside?: Snippet<[Side, Lane]>;
  }

  let { player, detailed = true, pickable = false, only, underlay, offers, aside }: Props = $props();

  const text = useText(playerText);
  preferLook(() => player.setup.look);
  $effect(() => preload(loadLaneWorker));
  const discarded = $derived(player.step === 0 ? player.discarded : null);
  const lanes = $derived(Object.entries(player.head.lanes) as [Side, Lane][]);
</script>

{#if player.head.failure}<FailureNotice
    error={player.head.failure}
    onretry={() => player.head.retry()}
  />{/if}
<div class="lanes">
  {#each lanes.filter(([side]) => only?.includes(side) ?? true) as [side, lane] (side)}
    <LaneView
      {side}
      {lane}
      {detailed}
      {underlay}
      onpick={pickable ? (square) => player.startFrom(coordinatesOf(lane.settings, square)) : undefined}
    >
      {#snippet below()}{@render aside?.(side, lane)}{/snippet}
      {#snippet actions()}
        {#if discarded}<button
            type="button"
            class="button small undo"
            onclick={() => player.restore(discarded)}
          >
            {text.undoStart}
          </button>{/if}
        {#if lane.frame.outcome === 'limit'}
          <button type="button" class="button small" onclick={() => player.goOn(side)}>
            {text.goOn(nextLimit(lane.settings.limit))}
          </button>
        {/if}
        {#if lane.frame.outcome}{@render offers?.(side, lane)}{/if}
      {/snippet}
    </LaneView>
  {/each}
</div>
<Announcer {player} />

<style>
  .lanes {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: clamp(0.75rem, 3vw, 2.5rem);
  }

  /* Where Undo needs a line of its own it takes the upper one, clear of a phone's play controls. */
  .lanes :global(p:has(> .undo)) {
    display: flex;
    flex-wrap: wrap-reverse;
    gap: 0 0.4em;
    align-items: center;
  }
</style>
