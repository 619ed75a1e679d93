<!-- The first bad move, in amber. If it lands on no square, the square that it leaves is marked. -->
<script lang="ts">
  import { contains, rectangleOf, squareAt, type Square } from '$lib/engine/index.ts';
  import { centredOn, getBoard, MarkLayer, FaultyMoveLayer } from '$lib/ui/browser.ts';
  import type { Fault } from '../../reader/result.ts';

  let { fault, path }: { fault: Fault; path: ArrayLike<Square> } = $props();

  const board = getBoard();
  const from = $derived(path.length > 0 ? path[path.length - 1] : null);
  const to = $derived(
    fault.to && contains(rectangleOf(board.size), fault.to) ? squareAt(board.size, fault.to) : null,
  );
  const marked = $derived(to ?? from);
  const fontSize = $derived(Math.min(40, 130 / String(fault.move).length));
</script>

{#if from !== null && to !== null && from !== to}<FaultyMoveLayer {from} {to} />{/if}
{#if marked !== null}<MarkLayer squares={[marked]} kind="fault" />{/if}
{#if to !== null && fault.kind !== 'revisit'}
  <text transform={centredOn(board.size, to)} font-size={fontSize}>{fault.move}</text>
{/if}

<style>
  text {
    fill: var(--amber);
    font-weight: 700;
  }
</style>
