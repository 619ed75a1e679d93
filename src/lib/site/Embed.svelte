<!-- All of the embed page: lanes, play controls and a way to the full page, sized to fit their frame. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { shareText } from '$lib/features/share/words/button.ts';
  import { LANGUAGE_TAGS, type Language } from '$lib/i18n/language.ts';
  import { Player } from '$lib/playback/player.svelte.ts';
  import Lanes from '$lib/playback/ui/Lanes.svelte';
  import Stage from '$lib/playback/ui/Stage.svelte';
  import Transport from '$lib/playback/ui/Transport.svelte';
  import { DEFAULT_COMPARISON, readComparison, writeComparison } from '$lib/text/comparison.ts';
  import type { Refusal } from '$lib/text/refusal.ts';
  import ErrorBoundary from '$lib/ui/ErrorBoundary.svelte';
  import IgnoredNotice from '$lib/ui/controls/IgnoredNotice.svelte';
  import { setLanguage } from '$lib/ui/language.ts';
  import { href } from '$lib/ui/navigation/address.ts';
  import { bindQuery, setPlace } from '$lib/ui/navigation/query.svelte.ts';
  import PageHead from './PageHead.svelte';

  let { language }: { language: Language } = $props();

  const text = shareText[setLanguage(untrack(() => language))];
  const place = $state({ query: '' });
  setPlace(place);

  const player = new Player(DEFAULT_COMPARISON);
  let ignored: Refusal[] = $state([]);
  let hydrated = $state(false);

  bindQuery(
    (query) => {
      const { state, refusals } = readComparison(query);
      ignored = refusals;
      player.open(state);
    },
    () => writeComparison(player.comparison),
  );

  $effect(() => {
    document.documentElement.lang = LANGUAGE_TAGS[language];
    hydrated = true;
  });
</script>

<PageHead title={text.embedTitle} description={text.embedTitle} />

<main data-hydrated={hydrated || undefined}>
  <h1 class="visually-hidden">{text.embedTitle}</h1>
  <IgnoredNotice refusals={ignored} onclose={() => (ignored = [])} />
  <ErrorBoundary>
    <Stage {player} alone>
      <Lanes {player} />
      <Transport {player} />
    </Stage>
  </ErrorBoundary>
  <a href={href(language, 'compare/', place.query)} target="_blank">{text.fullPage}</a>
</main>

<style>
  main {
    /* In a narrow lane, s[] is read from the board. */
    --moves-display: none;
    --board-height: max(16rem, 100dvh - 16rem);
    --stacked-board-height: max(8rem, 100dvh - 23rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    padding: 0.5rem 0.75rem;
  }

  a {
    justify-self: end;
    padding-top: 0.3rem;
    font-size: 0.85rem;
  }
</style>
