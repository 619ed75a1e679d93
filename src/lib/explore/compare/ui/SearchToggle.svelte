<!-- Which searches are shown. An inspector has room for one, so with one open this chooses which, and “Both” closes it. -->
<script lang="ts" generics="Settings, Frame extends BasicFrame">
  import type { BasicFrame } from '$lib/engine/index.ts';
  import { inspectedSide, playerText, SIDES, type Side } from '$lib/race/index.ts';
  import type { LanePlayback } from '$lib/race/browser.ts';
  import { getLanguage, Segmented, useText } from '$lib/ui/browser.ts';

  let { player }: { player: LanePlayback<Settings, Frame> } = $props();

  const [text, language] = [useText(playerText), getLanguage()];
  const { show, view } = $derived(player.setup);

  function choose(choice: Side | 'both'): void {
    if (choice === 'both') player.display({ show: choice, view: null });
    else if (view && show === 'both') player.display({ inspect: choice });
    else player.display({ show: choice });
  }
</script>

<Segmented
  label={text.show}
  choices={['both', ...SIDES] as const}
  value={view ? inspectedSide(player.setup) : show}
  nameOf={(choice) => (choice === 'both' ? text.both : player.nameOf(choice, language))}
  onchange={choose}
/>
