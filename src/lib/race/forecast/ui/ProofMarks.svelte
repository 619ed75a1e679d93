<!-- A fatal move in amber, and the squares and moves that its proof is about. -->
<script lang="ts" module>
  /** All that is marked. */
  export const squaresOfProof = (evidence: Evidence): Square[] => [
    ...evidence.stranded,
    ...('links' in evidence ? evidence.links.flat() : []),
  ];
</script>

<script lang="ts">
  import type { Evidence, Link, Square } from '$lib/engine/index.ts';
  import { centredOn, getBoard, lineThrough, MarkLayer, FaultyMoveLayer } from '$lib/ui/browser.ts';

  interface Props {
    evidence: Evidence;
    /** It ends with the fatal move. */
    path: ArrayLike<Square>;
    /** The moves to draw, by default the proof's own. */
    links?: readonly Link[];
  }

  let { evidence, path, links }: Props = $props();

  const board = getBoard();
  const dotted = $derived(links ?? ('links' in evidence ? evidence.links : []));
  const ringed = $derived.by(() => {
    if (evidence.proof === 'shortage') return [...new Set(evidence.neighbours)];
    return evidence.proof === 'cut' && evidence.gate !== null ? [evidence.gate] : [];
  });
</script>

<MarkLayer kind="fault" squares={evidence.stranded} />
<path d={dotted.map((link) => lineThrough(board.size, link)).join('')} />
{#each ringed as square (square)}
  <circle
    data-ringed
    transform={centredOn(board.size, square)}
    r={square === path[path.length - 1] ? 54 : 44}
  />
{/each}
{#if path.length > 1}<FaultyMoveLayer from={path[path.length - 2]} to={path[path.length - 1]} />{/if}

<style>
  path,
  circle {
    fill: none;
    stroke: var(--amber);
    stroke-width: 7;
  }

  path {
    stroke-width: 5;
    stroke-dasharray: 2 10;
    stroke-linecap: round;
  }
</style>
