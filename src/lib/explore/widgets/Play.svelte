<!-- The puzzle, to play by hand. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { squareAt } from '$lib/engine/index.ts';
  import HandGame from '../play/ui/HandGame.svelte';
  import { readHoles, readSize, readSquare } from '$lib/base/index.ts';
  import { Figure, readProps } from '$lib/ui/browser.ts';

  interface Props {
    /** A board of up to 12x12, or several to choose from, separated by `|`. */
    board?: string;
    /** Such as `2,3 4,4`. They are cut from each board. */
    holes?: string;
    /** Where the knight begins. Without it, the reader picks. */
    start?: string;
    /** The caption. */
    children?: Snippet;
  }

  let { board = '5x5|6x6|8x8', holes = '', start, children }: Props = $props();

  const LONGEST_SIDE = 12;
  const openings = untrack(() =>
    readProps('Play', () =>
      board.split('|').map((name) => {
        const size = readHoles(holes, readSize(name, LONGEST_SIDE));
        return { size, path: start ? [squareAt(size, readSquare(start, size))] : [] };
      }),
    ),
  );
</script>

<Figure caption={children}><div><HandGame {openings} /></div></Figure>

<style>
  div {
    --board-height: min(24rem, 84vw);
  }
</style>
