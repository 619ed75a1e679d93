<!-- Placements against board size, for the back row: it scales as a whole, and every point has its number. -->
<script lang="ts">
  import { line, range, scaleLog, scalePoint } from 'd3';
  import type { Strategy } from '$lib/engine/index.ts';
  import { grouped, laneText, sizeName } from '$lib/base/index.ts';
  import { SEARCH_COLOURS, useText } from '$lib/ui/browser.ts';
  import { teachText } from '../words/page.ts';

  interface Props {
    sides: readonly number[];
    /** Each with a count for every side. */
    series: readonly { strategy: Strategy; counts: readonly number[] }[];
  }

  let { sides, series }: Props = $props();

  const text = useText(teachText);
  const names = useText(laneText).strategy;
  const POWERS = range(8).map((power) => 10 ** power);
  const y = scaleLog([1, 10 ** 7], [410, 80]);
  const x = $derived(scalePoint(sides, [150, 800]).padding(0.3));
  const across = (i: number): number => x(sides[i]) ?? 0;
  const through = line<number>((_, i) => across(i), y);
  const board = (side: number): string => sizeName({ rows: side, cols: side });
  const label = $derived(
    [
      text.chart,
      ...series.map(
        ({ strategy, counts }) =>
          `${names[strategy]}: ${counts.map((count, i) => `${board(sides[i])} ${grouped(count)}`).join('; ')}`,
      ),
    ].join('. '),
  );
</script>

<svg viewBox="0 0 820 460" role="img" aria-label={label}>
  <text class="axis" y="20">{text.chart}</text>
  {#each POWERS as power (power)}
    <path class="grid" d="M140 {y(power)}H820" />
    <text class="axis" x="130" y={y(power) + 7} text-anchor="end">{grouped(power)}</text>
  {/each}
  <g text-anchor="middle">
    {#each sides as side, i (side)}<text x={across(i)} y="448">{board(side)}</text>{/each}
    {#each series as { strategy, counts } (strategy)}
      <g data-colour={SEARCH_COLOURS[strategy]} data-series={strategy}>
        <path class="line" d={through([...counts])} />
        {#each counts as count, i (i)}
          <g transform="translate({across(i)} {y(count)})">
            {#if strategy === 'dfs'}
              <circle r="9" />
              <text x={i < 2 ? -10 : 0} y="-18" text-anchor={i < 2 ? 'end' : 'middle'}>{grouped(count)}</text>
            {:else}
              <rect x="-7" y="-7" width="14" height="14" /><text y="38">{grouped(count)}</text>
            {/if}
          </g>
        {/each}
        <text x="820" y={y(counts[counts.length - 1]) + (strategy === 'dfs' ? 48 : -22)} text-anchor="end">
          {names[strategy]}
        </text>
      </g>
    {/each}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    color: var(--ink);
    fill: currentColor;
    font-size: 27px;
    font-weight: 700;
  }

  g {
    fill: currentColor;
  }

  .axis {
    fill: var(--muted);
    font-size: 22px;
    font-weight: 400;
  }

  .grid {
    stroke: var(--rule);
  }

  .line {
    fill: none;
    stroke: currentColor;
    stroke-width: 5;
  }

  [data-series] {
    color: var(--path);
  }
</style>
