<!-- A frame, and a tag with its move number, on each square that the knight's moves land on. -->
<script lang="ts">
  import { MOVES, targetOf, type Move, type Square } from '$lib/engine/index.ts';
  import { getBoard } from './context.ts';
  import { centredOn } from './geometry.ts';

  interface Props {
    from: Square;
    lit?: Move | null;
    /** Squares to leave untagged. */
    except?: readonly Square[];
  }

  let { from, lit = null, except = [] }: Props = $props();

  const board = getBoard();
</script>

{#each MOVES.map((move) => targetOf(board.size, from, move)) as target, i (i)}
  {#if target !== null && !except.includes(target)}
    <g class={{ lit: lit === i + 1 }} data-move-tag={i + 1} transform={centredOn(board.size, target)}>
      <rect class="frame" x="-48" y="-48" width="96" height="96" rx="8" />
      <g style:transform="translate(-36px, -35px) scale(var(--board-text-scale, 1))">
        <rect x="-16" y="-17" width="32" height="34" rx="8" />
        <text>{i + 1}</text>
      </g>
    </g>
  {/if}
{/each}

<style>
  rect {
    fill: var(--ink);
  }

  .frame {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.25;
  }

  .lit .frame {
    stroke-width: 4;
  }

  text {
    fill: var(--paper);
    font-size: 28px;
    font-weight: 700;
  }
</style>
