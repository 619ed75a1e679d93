<script lang="ts">
  import { SHOWS, type Show } from '$lib/formats/comparison.ts';
  import { laneText } from '$lib/i18n/lane.ts';
  import { playerText } from '$lib/i18n/player.ts';
  import type { Player } from '$lib/player/player.svelte.ts';
  import Segmented from '$lib/views/controls/Segmented.svelte';
  import { useText } from '$lib/views/language.ts';
  import { compareText } from '../words.ts';

  let { player }: { player: Player } = $props();

  const text = useText(playerText);
  const { strategy } = useText(laneText);
  const { lane } = useText(compareText);

  function nameOf(show: Show): string {
    const { setup } = player;
    if (show === 'both') return text.both;
    return text.only(
      setup.left.strategy === setup.right.strategy ? lane[show] : strategy[setup[show].strategy],
    );
  }
</script>

<Segmented
  label={text.show}
  choices={SHOWS}
  value={player.setup.show}
  {nameOf}
  onchange={(show) => player.display({ show })}
/>
