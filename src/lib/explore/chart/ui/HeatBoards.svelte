<!-- Heat maps for a lesson: each board in its search's colour, with the counts on its squares. -->
<script lang="ts">
  import type { Heat } from './heat.ts';
  import { widthOf } from './layout.ts';

  let { heat, label, hrefOf }: { heat: Heat; label: string; hrefOf: (run: string) => string } = $props();

  const CELL = 32;
  const SIGNS: Record<string, string> = { estimated: '≈', capped: '≥' };

  const { rows, cols } = $derived(heat.size);
  const hasLabels = $derived(Math.max(rows, cols) <= 8);
</script>

<div class={['boards', { large: cols > 5 }]} role="group" aria-label={label} data-chart="drawn">
  {#each heat.maps as { name, colour, range, squares } (name)}
    {const most = $derived(Math.max(...squares.map(({ paint }) => paint?.share ?? 0)))}
    <div data-colour={colour}>
      <p><b>{name}</b> {hasLabels ? '' : range}</p>
      <svg viewBox="0 0 {cols * CELL} {rows * CELL}" text-anchor="middle">
        {#each squares as { square: [row, col], state, paint, about, run }, i (i)}
          <g transform="translate({(col - 0.5) * CELL} {(row - 0.5) * CELL})" data-square={state}>
            {#if paint && run !== undefined}
              {const isEstimate = $derived(state === 'estimated')}
              <!-- So many tab stops would trap the keyboard; the experiment's table has the same links. -->
              <a href={hrefOf(run)} aria-label={about} tabindex="-1">
                <rect
                  x="-15.5"
                  y="-15.5"
                  width="31"
                  height="31"
                  rx="2"
                  fill-opacity={0.04 + 0.46 * paint.share}
                />
                {#if hasLabels}
                  {#if isEstimate}<text y="-4" font-size="11">≈</text>{/if}
                  <text
                    y={isEstimate ? 9 : 4}
                    font-size={Math.min(11.5, 29 / widthOf(paint.label))}
                    font-weight={paint.share === most ? 700 : undefined}
                  >
                    {paint.label}
                  </text>
                {:else}
                  <text y="7" font-size="20">{SIGNS[state]}</text>
                {/if}
              </a>
            {:else if state === 'impossible'}
              <circle r="1" />
            {/if}
          </g>
        {/each}
      </svg>
    </div>
  {/each}
</div>

<style>
  .boards {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2) max(var(--space-3), var(--space-fluid));
    max-width: calc(2 * var(--chart-height, 16rem) + var(--space-fluid));
    margin-inline: auto;
    font-size: var(--text-small);
  }

  p {
    margin: 0 0 var(--space-1);
  }

  b {
    color: var(--path);
  }

  svg {
    display: block;
    width: 100%;
    max-height: var(--chart-height, 16rem);
    border-radius: 2px;
    outline: 1px solid var(--rule);
    outline-offset: -1px;
    fill: var(--ink);
  }

  rect {
    fill: var(--path);
  }

  a:hover rect {
    stroke: var(--path);
  }

  circle {
    fill: var(--edge);
  }

  @media (max-width: 30rem) {
    .large {
      grid-template-columns: 16rem;
      justify-content: center;
    }
  }
</style>
