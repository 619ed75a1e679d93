<!-- A key to the eight move numbers. -->
<script lang="ts">
  import { COLUMN_CHANGE, MOVES, ROW_CHANGE } from '$lib/engine/index.ts';
  import { useText } from '../language.ts';
  import { controlText } from '../words/controls.ts';
  import KnightShape from './KnightShape.svelte';

  const text = useText(controlText);
</script>

<svg viewBox="-51 -51 102 102" role="img" aria-label={text.moveOrder}>
  {#each [-50, -30, -10, 10, 30, 50] as line (line)}<path
      class="grid"
      d="M{line}-50V50M-50 {line}H50"
    />{/each}
  <g class="knight" transform="scale(0.24)"><KnightShape /></g>
  {#each MOVES as move (move)}
    <g transform="translate({20 * COLUMN_CHANGE[move]} {20 * ROW_CHANGE[move]})">
      <rect x="-9" y="-9" width="18" height="18" rx="4" />
      <text>{move}</text>
    </g>
  {/each}
</svg>

<style>
  svg {
    flex: none;
    width: 6rem;
  }

  .grid {
    stroke: var(--rule);
  }

  .knight {
    fill: var(--path);
  }

  rect {
    fill: var(--ink);
  }

  text {
    fill: var(--paper);
    font-size: 14px;
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
