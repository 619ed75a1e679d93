<!-- The whole search at full size, where it stands in for the lanes. -->
<script lang="ts" generics="Settings extends { limit: number }, Frame extends BasicFrame">
  import type { BasicFrame } from '$lib/engine/index.ts';
  import { nextLimit, playerText } from '$lib/race/index.ts';
  import { RacePoster, RaceWhole, type LanePlayback } from '$lib/race/browser.ts';
  import { useText } from '$lib/ui/browser.ts';

  let { player }: { player: LanePlayback<Settings, Frame> } = $props();

  const text = useText(playerText);
  const { lanes, sides } = $derived(player.head);
  const stopped = $derived(sides.find((side) => lanes[side]?.progress.outcome === 'limit'));
</script>

<div>
  <RaceWhole {player} takesWheel>
    {#if stopped}
      <button type="button" class="button small" onclick={() => player.goOn(stopped)}>
        {text.goOn(nextLimit(lanes[stopped]?.settings.limit ?? 0))}
      </button>
    {/if}
    <RacePoster {player} />
  </RaceWhole>
</div>

<style>
  div {
    --whole-height: max(19rem, min(100dvh - 19rem, 90vw));
  }

  :global([data-presenting]) div {
    --whole-height: 61dvh;
  }
</style>
