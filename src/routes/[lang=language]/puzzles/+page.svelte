<script lang="ts">
  import { OPENING_RACE, puzzleOf } from '$lib/race/index.ts';
  import { namesNothing } from '$lib/base/index.ts';
  import { identityOfPuzzle } from '$lib/engine/index.ts';
  import { PuzzlePlayer } from '$lib/race/browser.ts';
  import { PuzzlePanel } from '$lib/explore/browser.ts';
  import { puzzlesText } from '$lib/explore/index.ts';
  import PageHead from '$lib/site/PageHead.svelte';
  import { ErrorBoundary, QueryBinding, useText } from '$lib/ui/browser.ts';

  const text = useText(puzzlesText);
  const player = new PuzzlePlayer(OPENING_RACE);
</script>

<PageHead title={text.title} description={text.description} />

<h1 class="visually-hidden">{text.title}</h1>
<QueryBinding
  read={player.puzzle.read}
  onread={(race, query) => player.open(namesNothing(query) ? OPENING_RACE : race)}
  write={() => player.query}
  subject={() => identityOfPuzzle(puzzleOf(player.setup))}
/>
<ErrorBoundary><PuzzlePanel {player} /></ErrorBoundary>
