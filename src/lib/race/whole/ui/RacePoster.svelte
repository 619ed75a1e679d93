<!-- Saves a race's picture as a poster. -->
<script lang="ts" generics="Settings, Frame extends BasicFrame">
  import type { BasicFrame } from '$lib/engine/index.ts';
  import { getLanguage, useText } from '$lib/ui/browser.ts';
  import type { LanePlayback } from '../../player/ui/lane-playback.svelte.ts';
  import { wholeText } from '../words.ts';
  import PosterButton from './PosterButton.svelte';
  import { wholeLanesOf } from './race-lanes.ts';

  let { player }: { player: LanePlayback<Settings, Frame> } = $props();

  const [language, text] = [getLanguage(), useText(wholeText)];
  const { puzzle } = $derived(player);
  const words = $derived(puzzle.words[language]);
  const lanes = $derived(wholeLanesOf(player, language));
  const searches = $derived(Object.values(player.head.lanes).map(({ settings }) => settings));
</script>

<PosterButton
  {lanes}
  kind={puzzle.pathKind}
  span={player.setup.span}
  subject={words.subject(searches[0])}
  notes={searches.map((settings, i) =>
    text.sentences(text.says(lanes[i].name, ...words.rules(settings, true))),
  )}
  fileStem={puzzle.fileStem(searches)}
/>
