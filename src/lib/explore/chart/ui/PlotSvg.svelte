<!-- A plot as a still picture, labelled directly. It is prerendered, so it reads in print and with no script. -->
<script lang="ts">
  import type { Plot } from './plot.ts';
  import PlotFrame from './PlotFrame.svelte';
  import PlotSeries from './PlotSeries.svelte';

  let { plot: full, label }: { plot: Plot; label: string } = $props();

  const plot = $derived({ ...full, ...full.brief });
</script>

<div class={['plot', { split: plot.isSplit }]} role="img" aria-label={label} data-chart="drawn">
  <div class="title">{plot.y.title}</div>
  {#if plot.isSplit && plot.series.length > 0}
    <div class={['frames', { many: plot.series.length > 2 }]}>
      {#each plot.series as series (series.name)}
        <div>
          <b data-colour={series.colour}>{series.name}</b>
          <PlotFrame {plot}><PlotSeries {plot} {series} isNamed={false} /></PlotFrame>
        </div>
      {/each}
    </div>
  {:else}
    <PlotFrame {plot}>
      {#each plot.series as series (series.name)}<PlotSeries {plot} {series} isNamed />{/each}
    </PlotFrame>
  {/if}
  {#if plot.x.title}<div class="title across">{plot.x.title}</div>{/if}
</div>

<style>
  .plot {
    --frame-height: var(--chart-height, 24rem);
    font-size: var(--chart-text, var(--text-small));
    line-height: 1.3;
  }

  .title {
    color: var(--muted);
    font-size: 0.9em;
  }

  .across {
    text-align: center;
  }

  .frames {
    --frame-height: calc(0.5 * var(--chart-height, 24rem));
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.75em var(--space-fluid);
    align-items: end;
    margin-top: 0.5em;
  }

  .many {
    --frame-height: calc(0.33 * var(--chart-height, 24rem));
  }

  b {
    color: var(--path);
  }
</style>
