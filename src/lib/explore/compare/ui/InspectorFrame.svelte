<!-- What surrounds an inspector: its name, and the way to close it. -->
<script lang="ts" generics="Settings, Frame extends BasicFrame">
  import type { Snippet } from 'svelte';
  import type { BasicFrame, LaneOf } from '$lib/engine/index.ts';
  import { inspectedSide, type Side, type View } from '$lib/race/index.ts';
  import type { LanePlayback } from '$lib/race/browser.ts';
  import { controlText, ErrorBoundary, Icon, preferLook, useText } from '$lib/ui/browser.ts';
  import { compareText } from '../words.ts';

  interface Props {
    player: LanePlayback<Settings, Frame>;
    view: View;
    children: Snippet<[LaneOf<Settings, Frame>, Side]>;
  }

  let { player, view, children }: Props = $props();

  const text = useText(compareText);
  const controls = useText(controlText);
  const side = $derived(inspectedSide(player.setup));
  const lane = $derived(player.head.lanes[side]);
  preferLook(() => player.setup.look ?? 'chess');
</script>

<section
  data-view={view}
  data-colour={lane && player.puzzle.colourOf(lane.settings)}
  aria-label={text.view[view]}
>
  <header class="row">
    <h2>{text.view[view]}</h2>
    <button
      type="button"
      class="button small"
      aria-label={controls.close}
      onclick={() => player.display({ view: null })}
    >
      <Icon name="close" />
    </button>
  </header>
  {#key view}<ErrorBoundary>
      {#if lane}{@render children(lane, side)}{/if}
    </ErrorBoundary>{/key}
</section>

<style>
  section {
    --board-height: 24rem;
    min-width: 0;
    min-height: 20rem;
  }

  :global([data-presenting]) section {
    --board-height: 66dvh;
  }

  header {
    margin-bottom: var(--space-2);
  }

  h2 {
    margin: 0 auto 0 0;
    font: 700 var(--text-normal)/1.3 var(--sans);
  }
</style>
