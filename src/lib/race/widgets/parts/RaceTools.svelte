<!-- What a figure of a search offers in its fold: sharing, and the page that has every setting. -->
<script lang="ts" generics="Settings, Frame extends BasicFrame">
  import type { BasicFrame } from '$lib/engine/index.ts';
  import { getLanguage, getLook, href, useText } from '$lib/ui/browser.ts';
  import type { LanePlayback } from '../../player/ui/lane-playback.svelte.ts';
  import { playerText } from '../../player/words.ts';
  import ShareButton from '../../share/ui/ShareButton.svelte';

  let { player, linkOnly }: { player: LanePlayback<Settings, Frame>; linkOnly?: boolean } = $props();

  const [text, language, look] = [useText(playerText), getLanguage(), getLook()];
  const { puzzle, race } = $derived(player);
</script>

<a class="button small" href={href(language, puzzle.path, puzzle.write({ ...race, look: look() }))}>
  {text.fullPage}
</a>
<ShareButton {player} {linkOnly} />
