<!-- One faulty move, in amber. -->
<script lang="ts">
  import type { Square } from '$lib/engine/index.ts';
  import { getBoard } from './context.ts';
  import { centreX, centreY } from './geometry.ts';

  let { from, to }: { from: Square; to: Square } = $props();

  const board = getBoard();
  const [x1, y1] = $derived([centreX(board.size, from), centreY(board.size, from)]);
  const [x2, y2] = $derived([centreX(board.size, to), centreY(board.size, to)]);
  // It leaves the number on its first square uncovered.
  const clear = $derived(38 / Math.hypot(x2 - x1, y2 - y1));
</script>

<line x1={x1 + clear * (x2 - x1)} y1={y1 + clear * (y2 - y1)} {x2} {y2} />

<style>
  line {
    stroke: var(--amber);
    stroke-width: 12;
    stroke-linecap: round;
  }
</style>
