<!-- Which searches are shown. Beside an inspector with room for one, this chooses which, and “Both” closes it. -->
<script lang="ts" generics="Settings, Frame extends BasicFrame">
  import type { BasicFrame } from '$lib/engine/index.ts';
  import { inspectedSide, SHOWS, type Show } from '../../comparison.ts';
  import { getLanguage, Segmented, useText } from '$lib/ui/browser.ts';
  import { playerText } from '../words.ts';
  import type { LanePlayback } from './lane-playback.svelte.ts';

  let { player }: { player: LanePlayback<Settings, Frame> } = $props();

  const [text, language] = [useText(playerText), getLanguage()];
  const { show } = $derived(player.setup);
  const hasRoomForOne = $derived(player.setup.view !== null && player.setup.view !== 'whole');

  function choose(choice: Show): void {
    if (!hasRoomForOne) player.display({ show: choice });
    else if (choice === 'both') player.display({ show: choice, view: null });
    else if (show === 'both') player.display({ inspect: choice });
    else player.display({ show: choice });
  }
</script>

<div>
  <Segmented
    label={text.show}
    choices={SHOWS}
    value={hasRoomForOne ? inspectedSide(player.setup) : show}
    nameOf={(choice) => (choice === 'both' ? text.both : player.nameOf(choice, language))}
    onchange={choose}
  />
</div>

<style>
  div {
    text-align: center;
  }

  /* It joins the presenter's bar, and leaves the height to the boards. With no keys to name, that bar is shorter. */
  @media (width > 56rem) and (orientation: landscape), (width > 40rem) and (hover: none) {
    :global([data-presenting]) div {
      --text-small: calc(0.875 * var(--control-unit));
      --segment-height: calc(var(--bar-height) - 8px);
      position: fixed;
      top: 4px;
      left: 2vw;
      display: flex;
    }
  }
</style>
