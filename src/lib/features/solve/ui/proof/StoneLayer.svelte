<!-- A square's colour, as a black or a white stone. Black is the corners' colour, in either theme. -->
<script lang="ts">
  import type { Square } from '$lib/engine/board/board.ts';
  import { colourOf } from '$lib/engine/count/ends.ts';
  import { getBoard } from '$lib/ui/board/context.ts';
  import { centredOn } from '$lib/ui/board/geometry.ts';
  import Stone from './Stone.svelte';

  let { squares }: { squares: readonly Square[] } = $props();

  const board = getBoard();
</script>

{#each squares as square (square)}
  <g transform={centredOn(board.size, square)}><Stone black={colourOf(board.size, square) === 0} /></g>
{/each}
