<!-- Each square of an empty board with its number of exits. Pointing at one shows them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { coordinatesOf, type Square } from '$lib/engine/board/board.ts';
  import { neighboursOf } from '$lib/engine/board/moves.ts';
  import { courseText } from '$lib/features/course/words/course.ts';
  import { readSize } from '$lib/formats/input.ts';
  import { squareName } from '$lib/i18n/numbers.ts';
  import Board from '$lib/views/board/Board.svelte';
  import ExitsLayer from '$lib/views/board/ExitsLayer.svelte';
  import KnightLayer from '$lib/views/board/KnightLayer.svelte';
  import LabelLayer from '$lib/views/board/LabelLayer.svelte';
  import { LABELLED_SIDE } from '$lib/views/board/geometry.ts';
  import { useText } from '$lib/views/language.ts';
  import Figure from './parts/Figure.svelte';

  let { board = '8x8', children }: { board?: string; children?: Snippet } = $props();

  const text = useText(courseText);
  const size = $derived(readSize(board, LABELLED_SIDE));
  let square: Square = $state(0);
  const exits = $derived(neighboursOf(size, square));
  const sentence = $derived(text.exitsOf(squareName(coordinatesOf(size, square)), exits.length));
</script>

<Figure caption={children}>
  <Board
    --label="var(--degree)"
    --board-height="22rem"
    {size}
    label={sentence}
    home={square}
    onpick={(picked) => (square = picked)}
    onhover={(over) => (square = over ?? square)}
  >
    <ExitsLayer from={square} {exits} />
    <LabelLayer labelOf={(other) => String(neighboursOf(size, other).length)} />
    <KnightLayer {square} number={exits.length} />
  </Board>
  <p aria-live="polite">{sentence}</p>
</Figure>

<style>
  p {
    margin: 0.5rem 0 0;
    text-align: center;
  }
</style>
