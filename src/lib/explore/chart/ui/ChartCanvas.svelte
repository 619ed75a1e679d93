<!-- The one owner of chart.js. It loads the library once mounted, and redraws with the theme. -->
<script lang="ts">
  import { controlText, FailureNotice, useText } from '$lib/ui/browser.ts';
  import type { Drawing } from './chart-library.ts';
  import { watchPalette, type Palette } from './palette.ts';
  import type { Plot, PlotPoint } from './plot.ts';

  let { plot, label, hrefOf }: { plot: Plot; label: string; hrefOf: (run: string) => string } = $props();

  const text = useText(controlText);
  let canvas: HTMLCanvasElement;
  let link: HTMLAnchorElement;
  let width = $state(0);
  let library: typeof Drawing | null = $state.raw(null);
  let palette: Palette | null = $state.raw(null);
  let failure: Error | null = $state.raw(null);
  let drawing: Drawing | undefined;
  let isTouch = false;
  let tapped: PlotPoint | undefined;

  // Larger on a projector.
  const fontSize = $derived(Math.round(Math.max(12, 8.5 + width / 150, width / 70)));

  $effect(() => watchPalette((colours) => (palette = colours)));

  $effect(() => {
    import('./chart-library.ts').then(
      (module) => (library = module.Drawing),
      (error) => (failure = error),
    );
    return () => drawing?.destroy();
  });

  $effect(() => {
    if (!library || !palette) return;
    const styled = { plot, palette, fontSize };
    if (drawing) drawing.show(styled);
    else drawing = new library(canvas, styled);
  });

  /** A finger cannot hover, so its first tap shows the tooltip and its second opens the run. */
  function onclick(event: MouseEvent): void {
    const point = drawing?.pointAt(event);
    const isChosen = !isTouch || point?.run === tapped?.run;
    tapped = point;
    if (point?.run === undefined || !isChosen) return;
    link.href = hrefOf(point.run);
    link.click();
  }
</script>

<!-- The table has the same links, for the keyboard. -->
<div role="img" aria-label={label} data-chart={library ? 'drawn' : 'waiting'} bind:clientWidth={width}>
  <canvas
    bind:this={canvas}
    {onclick}
    onpointerdown={(event) => (isTouch = event.pointerType === 'touch')}
    onpointermove={(event) => (canvas.style.cursor = drawing?.pointAt(event) ? 'pointer' : '')}
  ></canvas>
</div>
<a bind:this={link} href={hrefOf('')} hidden>{label}</a>
{#if failure}<FailureNotice error={failure} message={text.chartFailed} />{/if}

<style>
  div {
    position: relative;
    height: var(--chart-height, 24rem);
  }
</style>
