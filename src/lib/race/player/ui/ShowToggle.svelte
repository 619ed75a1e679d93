<script lang="ts" generics="Settings, Frame extends BasicFrame">
  import type { BasicFrame } from '$lib/engine/index.ts';
  import { SHOWS } from '../../comparison.ts';
  import { getLanguage, Segmented, useText } from '$lib/ui/browser.ts';
  import { playerText } from '../words.ts';
  import type { LanePlayback } from './lane-playback.svelte.ts';

  let { player }: { player: LanePlayback<Settings, Frame> } = $props();

  const [text, language] = [useText(playerText), getLanguage()];
</script>

<Segmented
  label={text.show}
  choices={SHOWS}
  value={player.setup.show}
  nameOf={(show) => (show === 'both' ? text.both : player.nameOf(show, language))}
  onchange={(show) => player.display({ show })}
/>
