<!-- The numbered path. -->
<script lang="ts">
  import { areaOf, numberSquares, type Square } from '$lib/engine/board/board.ts';
  import { getBoard } from './context.ts';
  import { centredOn, isLabelled, lineThrough, squaresIn } from './geometry.ts';

  let { path, closed = false }: { path: ArrayLike<Square>; closed?: boolean } = $props();

  const board = getBoard();
  const labelled = $derived(isLabelled(board.viewport));
  const numbers = $derived(numberSquares(board.size, path));
  const visited = $derived(
    labelled ? squaresIn(board.size, board.viewport).filter((square) => numbers[square]) : [],
  );
  const fontSize = $derived([40, 40, 33, 26, 21][String(areaOf(board.size)).length - 1]);
</script>

<path class={['line', { labelled }]} d={lineThrough(board.size, path) + (closed ? 'z' : '')} />
<g font-size={fontSize} class={board.look}>
  {#each visited as square (square)}
    <g
      transform={centredOn(board.size, square)}
      class={{ first: numbers[square] === 1 }}
      data-number={numbers[square]}
    >
      <circle r="34" />
      <text>{numbers[square]}</text>
    </g>
  {/each}
</g>

<style>
  .line {
    fill: none;
    stroke: var(--path);
    stroke-width: 18;
    stroke-linejoin: bevel;
  }

  .line.labelled {
    stroke-width: 4;
    opacity: 0.55;
  }

  circle {
    fill: var(--path-soft);
    stroke: var(--path);
    stroke-width: 2;
  }

  text {
    fill: var(--ink);
    font-weight: 600;
  }

  .xiangqi circle {
    fill: var(--ink);
  }

  .xiangqi text {
    fill: var(--paper);
  }

  .first circle {
    stroke-width: 6;
  }
</style>
