<script lang="ts">
  import ComparePanel from '$lib/features/compare/ui/ComparePanel.svelte';
  import { compareText } from '$lib/features/compare/words.ts';
  import { DEFAULT_COMPARISON, readComparison, writeComparison } from '$lib/formats/comparison.ts';
  import type { Refusal } from '$lib/formats/refusal.ts';
  import { Player } from '$lib/player/player.svelte.ts';
  import PageHead from '$lib/site/PageHead.svelte';
  import { bindQuery } from '$lib/site/query.svelte.ts';
  import IgnoredNotice from '$lib/views/controls/IgnoredNotice.svelte';
  import { useText } from '$lib/views/language.ts';

  const text = useText(compareText);
  const player = new Player(DEFAULT_COMPARISON);
  let ignored: Refusal[] = $state([]);

  bindQuery(
    (query) => {
      const { state, refusals } = readComparison(query);
      ignored = refusals;
      player.open(state);
    },
    () => writeComparison(player.comparison),
  );
</script>

<PageHead title={text.title} description={text.description} />

<h1 class="visually-hidden">{text.title}</h1>
<IgnoredNotice refusals={ignored} onclose={() => (ignored = [])} />
<ComparePanel {player} />
