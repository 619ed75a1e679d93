<!-- Frames the squares that the reader points at in a lesson's prose, or numbers the moves from one. -->
<script lang="ts">
  import { contains, rectangleOf, squareAt, type Coordinates } from '$lib/engine/index.ts';
  import type { Named } from '../figure/cue.svelte.ts';
  import { getBoard } from './context.ts';
  import { centredOn } from './geometry.ts';
  import MoveNumberLayer from './MoveNumberLayer.svelte';

  let { named }: { named: Pick<Named, 'squares' | 'movesFrom'> } = $props();

  const board = getBoard();
  const isOnBoard = (square: Coordinates): boolean => contains(rectangleOf(board.size), square);
</script>

{#each named.movesFrom.filter(isOnBoard) as square (square)}
  <MoveNumberLayer from={squareAt(board.size, square)} />
{/each}
{#each named.squares.filter(isOnBoard) as square (square)}
  <g data-cued={square.join()} transform={centredOn(board.size, squareAt(board.size, square))}>
    {#each ['halo', 'frame'] as part (part)}
      <rect class={part} x="-50" y="-50" width="100" height="100" rx="16" />
    {/each}
  </g>
{/each}

<style>
  rect {
    fill: none;
    vector-effect: non-scaling-stroke;
    animation: close-in 200ms ease-out;
  }

  .halo {
    stroke: var(--paper);
    stroke-width: 8;
  }

  .frame {
    stroke: var(--ink);
    stroke-width: 4;
  }

  @keyframes close-in {
    from {
      scale: 1.6;
      opacity: 0;
    }
  }
</style>
