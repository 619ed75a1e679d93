<script lang="ts">
  import { laneText } from '$lib/i18n/searches.ts';
  import type { Player } from '$lib/playback/player.svelte.ts';
  import { playerText } from '$lib/playback/words/player.ts';
  import { inspectedSide, type Side, type View } from '$lib/text/comparison.ts';
  import ErrorBoundary from '$lib/ui/ErrorBoundary.svelte';
  import { preferLook } from '$lib/ui/board/look.ts';
  import FailureNotice from '$lib/ui/controls/FailureNotice.svelte';
  import Icon from '$lib/ui/controls/Icon.svelte';
  import Segmented from '$lib/ui/controls/Segmented.svelte';
  import { useText } from '$lib/ui/language.ts';
  import { controlText } from '$lib/ui/words/controls.ts';
  import { compareText } from '../words.ts';

  let { player, view }: { player: Player; view: View } = $props();

  const text = useText(compareText);
  const laneNames = useText(playerText).lane;
  const controls = useText(controlText);
  const { strategy } = useText(laneText);
  const { show, left, right } = $derived(player.setup);
  const side = $derived(inspectedSide(player.setup));
  preferLook(() => player.setup.look);
  const inspector = import('./Inspector.svelte');

  const nameOf = (choice: Side): string =>
    left.strategy === right.strategy ? laneNames[choice] : strategy[player.setup[choice].strategy];
</script>

<section data-view={view} aria-label={text.view[view]}>
  <header>
    <h2>{text.view[view]}</h2>
    {#if show === 'both'}
      <Segmented
        label={text.inspect}
        choices={player.head.sides}
        value={side}
        {nameOf}
        onchange={(inspect) => player.display({ inspect })}
      />
    {/if}
    <button
      type="button"
      class="button small"
      aria-label={controls.close}
      onclick={() => player.display({ view: null })}
    >
      <Icon name="close" />
    </button>
  </header>
  {#await inspector then { default: Inspector }}
    {#key view}<ErrorBoundary><Inspector {player} {side} {view} /></ErrorBoundary>{/key}
  {:catch error}
    <FailureNotice {error} message={controls.notLoaded} />
  {/await}
</section>

<style>
  section {
    min-width: 0;
    min-height: 20rem;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.5rem;
    align-items: center;
    margin-bottom: 0.4rem;
  }

  h2 {
    margin: 0 auto 0 0;
    font: 700 1.05rem/1.3 var(--sans);
  }
</style>
