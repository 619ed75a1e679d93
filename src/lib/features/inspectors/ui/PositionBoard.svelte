<!-- A path on its board, as it was at some earlier step. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { coordinatesOf, type Size, type Square } from '$lib/engine/board/board.ts';
  import { sizeName, squareName } from '$lib/i18n/numbers.ts';
  import { laneText } from '$lib/i18n/searches.ts';
  import Board from '$lib/ui/board/Board.svelte';
  import KnightLayer from '$lib/ui/board/KnightLayer.svelte';
  import PathLayer from '$lib/ui/board/PathLayer.svelte';
  import { isLabelled, viewportAround } from '$lib/ui/board/geometry.ts';
  import { useText } from '$lib/ui/language.ts';

  interface Props {
    size: Size;
    path: Uint16Array;
    /** What a close-up of a large board is centred on, if not the knight. */
    focus?: Square;
    children?: Snippet;
  }

  let { size, path, focus, children }: Props = $props();

  const text = useText(laneText);
  const knight = $derived(path[path.length - 1]);
</script>

<Board
  {size}
  label={text.board(sizeName(size), path.length, squareName(coordinatesOf(size, knight)))}
  viewport={isLabelled(size) ? undefined : viewportAround(size, focus ?? knight)}
>
  <PathLayer {path} />
  {@render children?.()}
  <KnightLayer square={knight} number={path.length} motion="none" />
</Board>
