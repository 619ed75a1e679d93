<!-- The whole of one search in a picture, or of two on one scale. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { FailureNotice, Figure, getCue } from '$lib/ui/browser.ts';
  import Stage from '../player/ui/Stage.svelte';
  import Transport from '../player/ui/Transport.svelte';
  import RacePoster from '../whole/ui/RacePoster.svelte';
  import RaceWhole from '../whole/ui/RaceWhole.svelte';
  import { playerFor, type RunProps } from './parts/figure-props.ts';
  import RaceTools from './parts/RaceTools.svelte';

  let { run = '', children }: RunProps = $props();

  const player = untrack(() => playerFor(run, 'view=whole'));
  const { head } = player;
  const cue = getCue();
  if (cue) cue.zoom = (span) => player.display({ span });
  const levels = Math.max(
    ...Object.values(head.lanes).map(({ settings }) => player.puzzle.depthOf(settings)),
  );
  // A few levels need no more than the column.
  const isSmall = levels <= 16;
</script>

<Figure wide={!isSmall} caption={children}>
  {#snippet tools()}<RaceTools {player} linkOnly /><RacePoster {player} />{/snippet}
  <Stage {player}>
    {#if head.failure}<FailureNotice error={head.failure} onretry={() => head.retry()} />{/if}
    <div class={{ isSmall }}><RaceWhole {player} /></div>
    <Transport {player} scrubs={false} />
  </Stage>
</Figure>

<style>
  .isSmall {
    --whole-height: 16rem;
  }

  :global([data-presenting]) div {
    --whole-height: 62dvh;
  }
</style>
