<!-- Cuts the holes out of the board, and draws a line round what is left. -->
<script lang="ts">
  import { contains, coordinatesOf, holesOf, squaresOf } from '$lib/engine/board/board.ts';
  import { getBoard } from './context.ts';
  import { cover, UNIT } from './geometry.ts';

  const board = getBoard();
  const outline = $derived(
    squaresOf(board.size)
      .map((square) => {
        const [row, column] = coordinatesOf(board.size, square);
        const [x, y] = [(column - 1) * UNIT, (row - 1) * UNIT];
        const side = (down: number, across: number, line: string): string =>
          contains(board.size, [row + down, column + across]) ? '' : `M${line}${UNIT}`;
        return (
          side(-1, 0, `${x} ${y}h`) +
          side(1, 0, `${x} ${y + UNIT}h`) +
          side(0, -1, `${x} ${y}v`) +
          side(0, 1, `${x + UNIT} ${y}v`)
        );
      })
      .join(''),
  );
</script>

<path class="holes" data-holes={board.size.holes?.length} d={cover(board.size, holesOf(board.size))} />
<path class="outline" d={outline} />

<style>
  .holes {
    fill: var(--paper);
    stroke: var(--paper);
  }

  .outline {
    fill: none;
    stroke: var(--edge);
    stroke-width: 2;
    stroke-linecap: square;
    vector-effect: non-scaling-stroke;
  }
</style>
