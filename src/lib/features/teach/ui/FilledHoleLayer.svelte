<!-- Fills the holes in. On white paper, a hole that is only cut out looks like a light square. -->
<script lang="ts">
  import { holesOf } from '$lib/engine/board/board.ts';
  import { getBoard } from '$lib/ui/board/context.ts';
  import { cover } from '$lib/ui/board/geometry.ts';

  const board = getBoard();
</script>

<path d={cover(board.size, holesOf(board.size))} />

<style>
  path {
    fill: #555;
  }
</style>
