<!-- Points on lines. On 10x9 there are also the river and the two palaces. -->
<script lang="ts">
  import { getBoard } from './context.ts';
  import { lineThrough, UNIT } from './geometry.ts';

  const board = getBoard();
  const { rows, cols } = $derived(board.size);
  const isXiangqi = $derived(rows === 10 && cols === 9);

  const line = (row: number, column: number, toRow: number, toColumn: number): string =>
    lineThrough(board.size, [row * cols + column, toRow * cols + toColumn]);

  const lines = $derived([
    ...Array.from({ length: rows }, (_, row) => line(row, 0, row, cols - 1)),
    ...Array.from({ length: cols }, (_, column) =>
      isXiangqi && column > 0 && column < 8
        ? line(0, column, 4, column) + line(5, column, 9, column)
        : line(0, column, rows - 1, column),
    ),
    ...(isXiangqi ? [0, 7].map((top) => line(top, 3, top + 2, 5) + line(top, 5, top + 2, 3)) : []),
  ]);
</script>

<path data-lines d={lines.join('')} />
{#if isXiangqi}
  <text lang="zh-Hans" x={2.5 * UNIT} y={5 * UNIT}>楚 河</text>
  <text lang="zh-Hans" x={6.5 * UNIT} y={5 * UNIT}>汉 界</text>
{/if}

<style>
  path {
    fill: none;
    stroke: var(--edge);
    stroke-width: 2;
  }

  text {
    fill: var(--muted);
    font-size: 44px;
  }
</style>
