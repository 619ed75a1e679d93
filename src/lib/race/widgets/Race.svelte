<!-- One search or two on one playhead. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { traitsOf } from '$lib/engine/index.ts';
  import Lanes from '../player/ui/Lanes.svelte';
  import ShowToggle from '../player/ui/ShowToggle.svelte';
  import Stage from '../player/ui/Stage.svelte';
  import Transport from '../player/ui/Transport.svelte';
  import { Figure } from '$lib/ui/browser.ts';
  import { playerFor, readParts, type RunProps } from './parts/figure-props.ts';
  import RaceTools from './parts/RaceTools.svelte';

  interface Props extends RunProps {
    /** Offers the switch between both lanes and either one. */
    toggle?: boolean;
    /** What stands under each board, such as `moves sentence`. */
    shows?: string;
    /** Only boards and counters. */
    brief?: boolean;
    /** A click on a square starts there. */
    pickable?: boolean;
    /** Plays when it comes on screen, unless the reader prefers reduced motion. */
    autoplay?: boolean;
  }

  let {
    run = '',
    toggle = false,
    shows,
    brief = false,
    pickable = false,
    autoplay = false,
    children,
  }: Props = $props();

  const player = untrack(() => playerFor(run));
  // It keeps its parts when the reader switches lanes.
  const { show, left, right } = player.setup;
  const isOnlySorting = $derived(show !== 'both' && !toggle && traitsOf({ left, right }[show]).showsDegrees);
  const parts = $derived(
    readParts('Race', shows ?? (brief ? 'placements backtracks' : isOnlySorting ? 'moves' : 'backtracks')),
  );

  onMount(() => {
    if (autoplay && !matchMedia('(prefers-reduced-motion: reduce)').matches) player.play();
  });
</script>

<Figure caption={children}>
  {#snippet tools()}<RaceTools {player} />{/snippet}
  <Stage {player}>
    {#if toggle}<ShowToggle {player} />{/if}
    <Lanes
      {player}
      {parts}
      onpick={pickable ? (square) => player.startFrom(square) : undefined}
      detailed={!brief}
    />
    <Transport {player} />
  </Stage>
</Figure>
