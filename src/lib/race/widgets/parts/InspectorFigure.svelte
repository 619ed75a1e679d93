<!-- One lane's inspector in a lesson, with or without the lane beside it. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Lane } from '$lib/engine/index.ts';
  import type { Player } from '../../knight/ui/player.svelte.ts';
  import Lanes from '../../player/ui/Lanes.svelte';
  import Stage from '../../player/ui/Stage.svelte';
  import Transport from '../../player/ui/Transport.svelte';
  import type { Side, View } from '../../comparison.ts';
  import { FailureNotice, Figure } from '$lib/ui/browser.ts';
  import BoardBeside from './BoardBeside.svelte';
  import { playerFor, type InspectorProps } from './figure-props.ts';
  import RaceTools from './RaceTools.svelte';

  interface Props extends InspectorProps {
    /** The compare page's name for this view, if it has one, so that a shared link opens it. */
    name?: View;
    view: Snippet<[Lane, Player, Side]>;
  }

  let { run = '', board = false, name, view, children }: Props = $props();

  const player = untrack(() => playerFor(run, name ? `show=left&view=${name}` : 'show=left'));
  const [[side, lane]] = $derived(Object.entries(player.head.lanes) as [Side, Lane][]);
</script>

{#snippet lanes()}<Lanes {player} detailed={false} parts={[]} />{/snippet}

<Figure wide={board && name === 'code'} caption={children}>
  {#snippet tools()}<RaceTools {player} linkOnly />{/snippet}
  <Stage {player}>
    {#if !board && player.head.failure}<FailureNotice
        error={player.head.failure}
        onretry={() => player.head.retry()}
      />{/if}
    <BoardBeside board={board ? lanes : undefined}>
      <div data-colour={player.puzzle.colourOf(lane.settings)}>{@render view(lane, player, side)}</div>
    </BoardBeside>
    <Transport {player} />
  </Stage>
</Figure>
