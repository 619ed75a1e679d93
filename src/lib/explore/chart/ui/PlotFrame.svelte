<!-- The axes and guides of a lesson's chart, round some of its series. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { across, down, ticksThatFit, widthOf } from './layout.ts';
  import type { Plot } from './plot.ts';
  import PlotText from './PlotText.svelte';

  let { plot, children }: { plot: Plot; children: Snippet } = $props();

  /** The x axis on a phone, in em of a tick's label. */
  const length = $derived(plot.isSplit ? 10 : 23);
  const [x, y] = $derived([across(plot), down(plot)]);
  const guides = $derived(plot.guides ?? []);
  const gutter = $derived(Math.max(0, ...plot.y.ticks.map(({ label }) => 0.9 * widthOf(label))) + 0.6);
  /** A line that ends at the very top needs room there for its name. */
  const headroom = $derived(
    !plot.isSplit && plot.series.some(({ points }) => y(points.at(-1)?.y ?? plot.y.min) < 10) ? 1.6 : 0,
  );
</script>

<div style:padding-left="{gutter}em" style:margin-top="{headroom}em">
  <svg>
    <g class="ticks">
      {#each plot.y.ticks as { at, label } (at)}
        <!-- Level guides take the place of the grid. -->
        {#if !guides.some(({ axis }) => axis === 'y')}
          <line class="grid" x2="100%" y1="{y(at)}%" y2="{y(at)}%" />
        {/if}
        {#each [label].flat() as text, row (row)}
          <text y="{y(at)}%" dx="-0.5em" dy="{0.35 + 1.2 * row}em" text-anchor="end">
            <PlotText {text} />
          </text>
        {/each}
      {/each}
      <line x2="100%" y1="100%" y2="100%" />
      {#each ticksThatFit(plot.x, length) as { at, label } (at)}
        <line x1="{x(at)}%" x2="{x(at)}%" y1="100%" y2="101.2%" />
        <text x="{x(at)}%" y="100%" dy="1.5em" text-anchor="middle"><PlotText text={String(label)} /></text>
      {/each}
    </g>
    {#each guides as { axis, at, label, labelAtEnd }, i (i)}
      {#if axis === 'y'}
        <line class="guide" x2="100%" y1="{y(at)}%" y2="{y(at)}%" />
        <text
          class="level"
          x={labelAtEnd ? '100%' : 0}
          y="{y(at)}%"
          dx={labelAtEnd ? 0 : '0.3em'}
          dy="-0.4em"
          text-anchor={labelAtEnd ? 'end' : 'start'}
        >
          {label}
        </text>
      {:else}
        <!-- Upright guides may be neighbours, so each label has a line of its own. -->
        <line class="upright" x1="{x(at)}%" x2="{x(at)}%" y1="{9 * i}%" y2="100%" />
        <text
          x="{x(at)}%"
          y="{9 * i}%"
          dx="{x(at) > 50 ? -0.4 : 0.4}em"
          dy="0.85em"
          text-anchor={x(at) > 50 ? 'end' : 'start'}
        >
          <PlotText text={label} />
        </text>
      {/if}
    {/each}
    {@render children()}
  </svg>
</div>

<style>
  div {
    padding: 0.8em 0.9em 1.7em 0;
  }

  svg {
    display: block;
    width: 100%;
    height: var(--frame-height);
    overflow: visible;
    fill: var(--ink);
  }

  .ticks,
  .level {
    fill: var(--muted);
    font-size: 0.9em;
  }

  line {
    stroke: var(--edge);
  }

  .grid {
    stroke: var(--rule);
    opacity: 0.7;
  }

  .guide {
    opacity: 0.5;
  }

  .upright {
    stroke: var(--ink);
  }
</style>
