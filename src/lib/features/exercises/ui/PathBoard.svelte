<!-- A path on its board, with room for layers under it and over it. A screen reader is told the whole path. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Size, Square } from '$lib/engine/board/board.ts';
  import { sizeName } from '$lib/i18n/numbers.ts';
  import { laneText } from '$lib/i18n/searches.ts';
  import Board from '$lib/ui/board/Board.svelte';
  import KnightLayer from '$lib/ui/board/KnightLayer.svelte';
  import PathLayer from '$lib/ui/board/PathLayer.svelte';
  import { useText } from '$lib/ui/language.ts';
  import { exerciseText } from '../words.ts';
  import { nameOf } from './sentences.ts';

  interface Props {
    size: Size;
    path: readonly Square[];
    onpick?: (square: Square) => void;
    under?: Snippet;
    children?: Snippet;
  }

  let { size, path, onpick, under, children }: Props = $props();

  const text = useText(exerciseText);
  const { board } = useText(laneText);
  const knight = $derived(path.at(-1));
  const label = $derived(
    board(sizeName(size), path.length, knight === undefined ? null : nameOf(size, knight)),
  );
</script>

<Board {size} label={onpick ? `${label}. ${text.keys}` : label} home={knight} {onpick}>
  {@render under?.()}
  <PathLayer {path} />
  {#if knight !== undefined}<KnightLayer square={knight} number={path.length} />{/if}
  {@render children?.()}
</Board>
{#if path.length > 1}
  <p class="visually-hidden">{text.described(path.map((square) => nameOf(size, square)).join(' '))}</p>
{/if}
