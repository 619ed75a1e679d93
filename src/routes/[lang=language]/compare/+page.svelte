<script lang="ts">
  import { namesNothing } from '$lib/base/index.ts';
  import { identityOf } from '$lib/engine/index.ts';
  import { ComparePanel } from '$lib/explore/browser.ts';
  import { compareText } from '$lib/explore/index.ts';
  import { Player } from '$lib/race/browser.ts';
  import PageHead from '$lib/site/PageHead.svelte';
  import { OPENING_COMPARISON } from '$lib/race/index.ts';
  import { ErrorBoundary, QueryBinding, useText } from '$lib/ui/browser.ts';

  const text = useText(compareText);
  const player = new Player(OPENING_COMPARISON);
</script>

<PageHead title={text.title} description={text.description} />

<h1 class="visually-hidden">{text.title}</h1>
<QueryBinding
  read={player.puzzle.read}
  onread={(race, query) => player.open(namesNothing(query) ? OPENING_COMPARISON : race)}
  write={() => player.query}
  subject={() => identityOf(player.setup.left) + identityOf(player.setup.right) + player.setup.skip}
/>
<ErrorBoundary><ComparePanel {player} /></ErrorBoundary>
