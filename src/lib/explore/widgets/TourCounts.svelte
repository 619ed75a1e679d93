<!-- How many tours start from each square. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Puzzle } from '$lib/engine/index.ts';
  import CountView from '../tours/ui/CountView.svelte';
  import { carry, Figure } from '$lib/ui/browser.ts';
  import { puzzleFor, type PuzzleProps } from './parts/puzzle-props.ts';

  // Only 5x5 is counted as the site is built. Another board is counted when it comes on screen.
  let { board = '5x5', start, children }: Omit<PuzzleProps, 'closed'> = $props();

  let puzzle: Puzzle = $state.raw(
    carry(
      () => 'TourCounts',
      (): Puzzle => puzzle,
    ) ?? untrack(() => puzzleFor('TourCounts', board, start)),
  );
</script>

<Figure caption={children}>
  <CountView counting={{ ...puzzle, count: 'each' }} onstart={(start) => (puzzle = { ...puzzle, start })} />
</Figure>
