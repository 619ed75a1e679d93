<!-- One series of a lesson's chart, with its labels. -->
<script lang="ts">
  import { across, labelsOf, pathsOf, spotsOf, type Label } from './layout.ts';
  import type { Plot, Series } from './plot.ts';
  import PlotText from './PlotText.svelte';

  let { plot, series, isNamed }: { plot: Plot; series: Series; isNamed: boolean } = $props();

  const SHAPES = {
    limit: 'M-5 4H5L0-5z',
    exhausted: 'M-4-4h8v8h-8z',
    stuck: 'M-4-4 4 4M4-4-4 4',
  };
  const LINE_HEIGHT = 1.25;
  /** In percent. A shorter whisker would hide behind its point. */
  const LEAST_WHISKER = 2;

  const { style } = $derived(series);
  const isLine = $derived(style === 'line' || style === 'band');
  const spots = $derived(spotsOf(series, plot));
  const labels = $derived(labelsOf(spots, plot, isLine && isNamed ? series.name : undefined));
  const barWidth = $derived(0.7 * (across(plot)(1) - across(plot)(0)));

  /** In em from its point. Near an edge it turns inwards. */
  function placeOf({ x, side, lines }: Label): { anchor: string; dx: number; dy: number } {
    if (side === 'right') return { anchor: 'start', dx: 0.6, dy: 1.05 };
    if (side === 'left') return { anchor: 'end', dx: -0.6, dy: -0.5 };
    const dy = side === 'below' ? 1.45 : -0.75 - LINE_HEIGHT * (lines.length - 1);
    if (x > 80) return { anchor: 'end', dx: 0.4, dy };
    return x < 8 ? { anchor: 'start', dx: -0.4, dy } : { anchor: 'middle', dx: 0, dy };
  }
</script>

{#snippet shape(x: number, y: number, name: keyof typeof SHAPES)}
  <svg x="{x}%" y="{y}%" width="1em" height="1em" viewBox="0 0 14 14">
    <path class={['mark', name]} d={SHAPES[name]} />
  </svg>
{/snippet}

<g class={[style, { filled: series.isFilled }]} data-series={series.name} data-colour={series.colour}>
  {#if isLine}
    {const { solid, dashed, band, ground } = $derived(pathsOf(spots))}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      {#if style === 'band'}<path class="shade" d={band} />
      {:else if series.isFilled}<path class="ground" d={ground} />{/if}
      <path class="solid" d={solid} />
      <path class="dashed" d={dashed} />
    </svg>
  {/if}
  {#each spots as { x, y, range, mark }, i (i)}
    {#if range && range.low - range.high > LEAST_WHISKER}
      <line x1="{x}%" x2="{x}%" y1="{range.low}%" y2="{range.high}%" />
    {/if}
    {#if range?.open}{@render shape(x, range.high, 'limit')}{/if}
    {#if style === 'bars'}
      <rect x="{x - barWidth / 2}%" y="{y}%" width="{barWidth}%" height="{100 - y}%" rx="2" />
    {:else if mark && mark !== 'estimate'}
      {@render shape(x, y, mark)}
    {:else}
      <circle class={mark} cx="{x}%" cy="{y}%" r={style === 'rings' ? '0.5em' : '0.24em'} />
    {/if}
  {/each}
  {#each labels as label, i (i)}
    {const { anchor, dx, dy } = $derived(placeOf(label))}
    {#each label.lines as { text, isName }, row (row)}
      <text
        class={{ name: isName }}
        x="{label.x}%"
        y="{label.y}%"
        dx="{dx}em"
        dy="{dy + row * LINE_HEIGHT}em"
        text-anchor={anchor}
      >
        <PlotText {text} />
      </text>
    {/each}
  {/each}
</g>

<style>
  g {
    fill: var(--path);
  }

  svg {
    overflow: visible;
  }

  .solid,
  .dashed {
    fill: none;
    stroke: var(--path);
    stroke-width: 0.17em;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }

  .dashed {
    stroke-width: 0.12em;
    stroke-dasharray: 0.2em 0.3em;
  }

  .shade {
    opacity: 0.13;
  }

  .ground {
    opacity: 0.08;
  }

  line {
    stroke: var(--path);
    stroke-width: 0.1em;
    opacity: 0.55;
  }

  .mark,
  .estimate,
  .rings circle {
    stroke: var(--path);
    stroke-width: 1.5;
  }

  .estimate,
  .exhausted {
    fill: var(--paper);
  }

  .rings circle {
    fill: none;
  }

  /* The outline clears a space in any line behind. */
  text {
    stroke: var(--paper);
    stroke-width: 0.25em;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  .filled text {
    stroke: none;
  }

  .name {
    font-weight: 700;
  }
</style>
