<!-- A race at full size: its settings, the toggle between the searches, the lanes and an inspector, and the play controls. -->
<script lang="ts" generics="Settings, Frame extends BasicFrame">
  import { tick, type Snippet } from 'svelte';
  import type { BasicFrame, LaneOf } from '$lib/engine/index.ts';
  import type { Side, View } from '$lib/race/index.ts';
  import { ShowToggle, type LanePlayback } from '$lib/race/browser.ts';
  import InspectorFrame from './InspectorFrame.svelte';
  import PlayBar from './PlayBar.svelte';

  interface Props {
    player: LanePlayback<Settings, Frame>;
    /** Whether the inspector has no lane beside it. */
    alone?: boolean;
    /** The settings that share a row with the toggle, and those under that row. */
    fields: Snippet;
    settings?: Snippet;
    /** The lanes. */
    children: Snippet;
    inspector: Snippet<[LaneOf<Settings, Frame>, Side]>;
    /** Stands among the folded controls. */
    note?: Snippet;
  }

  let { player, alone = false, fields, settings, children, inspector, note }: Props = $props();

  const { view, show } = $derived(player.setup);
  let work: HTMLElement;

  export const stage = (): HTMLElement | null => work.closest('[data-takes-keys]');

  async function openView(choice: View | null): Promise<void> {
    player.display({ view: choice });
    await tick();
    work.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class="top">
  {@render fields()}
  {@render settings?.()}
  <div class="toggle"><ShowToggle {player} /></div>
</div>
<div class="race">
  <div class={['work', { inspecting: view, alone, single: show !== 'both' }]} bind:this={work}>
    <div class="picture">{@render children()}</div>
    {#if view}<InspectorFrame {player} {view} children={inspector} />{/if}
  </div>
  <PlayBar {player} onview={openView} {note} />
</div>

<style>
  .top,
  .race {
    display: contents;
  }

  .toggle {
    position: sticky;
    top: 0;
    z-index: 4;
    height: 2.25rem;
    background: var(--paper);
  }

  @media (min-width: 56rem) {
    .top {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      gap: var(--space-2) var(--space-4);
      margin-bottom: var(--space-2);
    }

    .top > :global(:not(:first-child)) {
      grid-column: 1 / -1;
    }

    .top > div.toggle {
      position: static;
      grid-area: 1 / 2;
      align-self: end;
    }
  }

  .work {
    --board-height: max(16rem, 100dvh - 18rem);
    --stacked-board-height: max(10rem, 100dvh - 27.5rem);
    --legend-display: none;
    scroll-margin-block: 2.75rem 4.5rem;
  }

  /* One search has room for the legend. */
  @media (min-width: 56rem) {
    .single:not(.inspecting) {
      --legend-display: flex;
    }
  }

  /* What is scrolled to, or gets the focus, must clear what sticks to the screen's edges. */
  .work :global(:is(button, a)) {
    scroll-margin-block: 2.75rem 7rem;
  }

  @media (orientation: landscape) {
    .inspecting {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: var(--space-fluid);
    }
  }

  /* The board stays above an inspector, however far that is scrolled. */
  @media (orientation: portrait) {
    .inspecting {
      --board-height: 28dvh;
    }

    .inspecting:not(.alone) .picture {
      position: sticky;
      top: 2.25rem;
      z-index: 3;
      padding-bottom: var(--space-1);
      background: var(--paper);
    }

    :global([data-presenting]) .work.inspecting .picture {
      position: static;
    }
  }

  /* The settings are offstage, and the toggle is in the presenter's bar if that has room. */
  :global([data-presenting]) .top {
    position: absolute;
    display: none;
  }

  @media (width > 56rem) and (orientation: landscape), (width > 40rem) and (hover: none) {
    :global([data-presenting]) .top {
      display: block;
    }
  }

  /* It fills the screen, so that the controls stay put whatever comes and goes above them. */
  :global([data-presenting]) .race {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: inherit;
    min-height: var(--presented-height);
  }

  :global([data-presenting]) .work {
    --board-height: inherit;
    --stacked-board-height: inherit;
    display: grid;
    align-content: center;
  }

  /* The stack's board would repeat the lane's. */
  :global([data-presenting]) .inspecting {
    --stack-board-display: none;
    gap: 3vw;
  }

  @media (orientation: landscape) {
    :global([data-presenting]) .inspecting {
      grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    }
  }

  .work.alone,
  :global([data-presenting]) .work.alone {
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
  }
</style>
