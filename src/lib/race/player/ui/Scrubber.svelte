<!-- The timeline: a thin line, or a backdrop of each lane's depth against time. -->
<script lang="ts">
  import { area, curveStepBefore } from 'd3';
  import type { DepthSpan } from '$lib/engine/index.ts';
  import { grouped } from '$lib/base/index.ts';
  import { getLanguage, useText } from '$lib/ui/browser.ts';
  import { playerText } from '../words.ts';
  import type { Backdrop } from './playback.svelte.ts';
  import { timeScale } from './time-scale.ts';

  interface Props {
    step: number;
    extent: number;
    backdrops: readonly Backdrop[];
    onseek: (step: number) => void;
  }

  let { step, extent, backdrops, onseek }: Props = $props();

  const text = useText(playerText);
  const language = getLanguage();
  // Derived, so that a lesson, which shows no ticks, does not pay for making it.
  const short = $derived(new Intl.NumberFormat(language, { notation: 'compact' }));
  const scale = $derived(timeScale(extent));

  const isPlain = $derived(backdrops.length === 0);

  /** Room for the widest label, 1000万. */
  const LABEL_PX = 42;
  let width = $state(1000);
  const ticks = $derived.by(() => {
    let edge = -Infinity;
    return scale.ticks.filter((tick) => {
      const at = width * scale.share(tick);
      const fits = at - edge >= LABEL_PX;
      if (fits) edge = at;
      return fits;
    });
  });

  /** The band between the least and the greatest depth of each span. */
  const band = (depths: readonly DepthSpan[], squares: number): string | null =>
    area<DepthSpan>()
      .curve(curveStepBefore)
      .x(({ end }) => 1000 * scale.share(end))
      .y0(({ shallowest }) => 100 - (100 * shallowest) / squares)
      .y1(({ deepest }) => 100 - (100 * deepest) / squares)([
      { end: 0, shallowest: 0, deepest: 0 },
      ...depths,
    ]);
</script>

{#if !isPlain}<p aria-hidden="true">{backdrops[0].words[language].curve}</p>{/if}
<div class={['scrubber', { isPlain }]} style:--share={scale.share(step)}>
  {#if !isPlain}
    <div class="track" aria-hidden="true" bind:clientWidth={width}>
      <svg viewBox="0 0 1000 100" preserveAspectRatio="none">
        {#each backdrops as { depths, squares, colour }, i (i)}
          <path data-depths data-colour={colour} d={band(depths, squares)} />
        {/each}
      </svg>
      {#each ticks as tick (tick)}
        <span style:left="{100 * scale.share(tick)}%">{short.format(tick)}</span>
      {/each}
    </div>
  {/if}
  <input
    type="range"
    min="0"
    max={scale.notches}
    value={Math.round(scale.share(step) * scale.notches)}
    aria-label={text.timeline}
    aria-valuetext="{text.stepNumber} {grouped(step)}"
    oninput={({ currentTarget }) => onseek(scale.stepAt(currentTarget.valueAsNumber))}
  />
</div>

<style>
  p {
    margin: 0;
    color: var(--muted);
    font-size: calc(0.7 * var(--control-unit));
    line-height: 1.25;
    white-space: nowrap;
  }

  .scrubber {
    --thumb: 10px;
    --thumb-height: calc(2.5 * var(--control-unit));
    position: relative;
    height: calc(2.5 * var(--control-unit));
    border-radius: var(--radius);
    background: var(--sunken);
    box-shadow: inset 0 0 0 1px var(--rule);
  }

  .isPlain {
    --thumb: calc(1.25 * var(--control-unit));
    --thumb-height: var(--thumb);
    --played: calc(100% * var(--share));
    background: linear-gradient(to right, var(--muted) var(--played), var(--rule) 0) center / 100% 4px
      no-repeat;
    box-shadow: none;
    forced-color-adjust: none;
  }

  .track {
    position: absolute;
    inset: 3px calc(var(--thumb) / 2);
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  path {
    color: var(--path);
    fill: currentColor;
    fill-opacity: 0.3;
    stroke: currentColor;
    stroke-opacity: 0.7;
    vector-effect: non-scaling-stroke;
  }

  span {
    position: absolute;
    bottom: -3px;
    padding-right: 3px;
    border-right: 1px solid var(--edge);
    color: var(--muted);
    font-size: calc(0.625 * var(--control-unit));
    line-height: 1.3;
    white-space: nowrap;
    transform: translateX(-100%);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    background: none;
    cursor: ew-resize;
    appearance: none;
  }

  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--thumb-height);
    border: 2px solid var(--paper);
    border-radius: var(--thumb);
    background: var(--ink);
    appearance: none;
  }

  input::-moz-range-thumb {
    box-sizing: border-box;
    width: var(--thumb);
    height: var(--thumb-height);
    border: 2px solid var(--paper);
    border-radius: var(--thumb);
    background: var(--ink);
  }
</style>
