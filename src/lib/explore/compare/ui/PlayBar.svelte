<!-- Under the boards: the play controls, which stay in view, the choice of an inspector, and Present. -->
<script lang="ts" generics="Settings, Frame extends BasicFrame">
  import type { Snippet } from 'svelte';
  import type { BasicFrame } from '$lib/engine/index.ts';
  import type { View } from '$lib/race/index.ts';
  import { ShareButton, Transport, type LanePlayback } from '$lib/race/browser.ts';
  import { PresentButton, useText } from '$lib/ui/browser.ts';
  import { compareText } from '../words.ts';

  interface Props {
    player: LanePlayback<Settings, Frame>;
    onview: (view: View | null) => void;
    /** Stands among the folded controls. */
    note?: Snippet;
  }

  let { player, onview, note }: Props = $props();

  const text = useText(compareText);
  const { view } = $derived(player.setup);
</script>

<div class="bar">
  <div class="play">
    <Transport {player} folds scrubs={view !== 'whole'}>
      {#snippet tools()}
        <ShareButton {player} />
        {@render note?.()}
        <span class="keys note"><b>{text.keys}</b> {text.keyList}</span>
      {/snippet}
    </Transport>
  </div>
  <div class="others offstage">
    <select aria-label={text.inside} bind:value={() => view, onview}>
      <option value={null}>{view ? text.noView : `${text.inside}…`}</option>
      {#each player.puzzle.views as choice (choice)}<option value={choice}>{text.view[choice]}</option>{/each}
    </select>
    <PresentButton />
  </div>
</div>

<style>
  .bar {
    display: contents;
  }

  .bar,
  .play {
    --column: 100%;
    position: sticky;
    bottom: 0;
    z-index: 4;
    background: var(--paper);
  }

  .play {
    padding-block: var(--space-1);
  }

  .others {
    display: flex;
    gap: var(--space-2);
    justify-content: space-between;
    font-size: var(--text-small);
  }

  @media (min-width: 56rem) {
    .bar {
      display: flex;
      gap: var(--space-4);
      align-items: start;
    }

    .play {
      flex: 1;
      min-width: 0;
    }

    /* Level with the scrubber. */
    .others {
      margin-top: var(--space-2);
    }
  }

  .keys {
    flex: 1 1 20rem;
  }

  @media (hover: none) {
    .keys {
      display: none;
    }
  }
</style>
