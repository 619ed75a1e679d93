<!-- The whole of one search in a picture, or of two on one scale. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { FailureNotice, Figure, getCue } from '$lib/ui/browser.ts';
  import Stage from '../player/ui/Stage.svelte';
  import Transport from '../player/ui/Transport.svelte';
  import RacePoster from '../whole/ui/RacePoster.svelte';
  import RaceWhole from '../whole/ui/RaceWhole.svelte';
  import { playerFor, type RunProps } from './parts/figure-props.ts';
  import { Guide, setGuide } from './parts/guide.svelte.ts';
  import RaceTools from './parts/RaceTools.svelte';

  let { run = '', children }: RunProps = $props();

  const player = untrack(() => playerFor(run, 'view=whole'));
  const { head } = player;
  setGuide(new Guide(player));
  const cue = getCue();
  if (cue) cue.zoom = (span) => player.display({ span });
</script>

{#snippet caption()}<div class="caption">{@render children?.()}</div>{/snippet}

<Figure wide caption={children && caption}>
  {#snippet tools()}<RaceTools {player} linkOnly /><RacePoster {player} />{/snippet}
  <Stage {player}>
    {#if head.failure}<FailureNotice error={head.failure} onretry={() => head.retry()} />{/if}
    <div class="whole">
      <RaceWhole {player}>
        {#snippet transport()}<Transport {player} scrubs={false} />{/snippet}
      </RaceWhole>
    </div>
  </Stage>
</Figure>

<style>
  /* Each Zoom puts its button in the first row. Words run across all the columns. */
  .caption {
    display: grid;
    grid-template-columns: repeat(8, auto) minmax(0, 1fr);
  }

  .caption > :global(p) {
    grid-column: 1 / -1;
  }

  :global([data-presenting]) .whole {
    --whole-height: 62dvh;
  }
</style>
