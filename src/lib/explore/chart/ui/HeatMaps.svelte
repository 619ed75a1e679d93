<!-- Heat maps side by side, on one scale, each in its search's hue. Colours are attributes, so that the export can copy each SVG. -->
<script lang="ts">
  import {
    interpolateBlues,
    interpolateGreens,
    interpolateGreys,
    interpolatePurples,
    quantize,
    range,
  } from 'd3';
  import type { SearchColour } from '$lib/ui/browser.ts';
  import type { Heat, HeatSquare } from './heat.ts';
  import { widthOf } from './layout.ts';

  let { heat, hrefOf }: { heat: Heat; hrefOf: (run: string) => string } = $props();

  const [LEFT, TOP, SIDE] = [44, 32, 300];
  /** Between squares, as a share of the distance from one to the next. */
  const GAP = 0.05;
  const [RAMP_LEFT, RAMP_WIDTH] = [20, 310];
  const MARKS = ['impossible', 'estimated', 'capped'] as const;
  const RAMPS: Record<SearchColour, (share: number) => string> = {
    blue: interpolateBlues,
    teal: interpolateGreens,
    violet: interpolatePurples,
    muted: interpolateGreys,
    ink: interpolateGreys,
  };
  /** From here on, white reads better on a ramp than black. */
  const DARK = 0.65;
  const id = $props.id();

  const { rows, cols } = $derived(heat.size);
  const longest = $derived(Math.max(rows, cols));
  const pitch = $derived(SIDE / (longest - GAP));
  const cell = $derived(pitch * (1 - GAP));
  const at = (line: number): number => (line - 1) * pitch;
  const [width, height] = $derived([at(cols) + cell, at(rows) + cell]);
  const lines = (count: number): number[] => range(1, count + 1, longest > 12 ? 2 : 1);
  const hasLabels = $derived(longest <= 9);
  /** As large as fits. An exponent is small to begin with, so a power may be larger still. */
  function sizeOf(label: string): number {
    return Math.min(17, cell * Math.min(/\p{No}/u.test(label) ? 0.38 : 0.3, 0.83 / widthOf(label)));
  }
  const marks = $derived(
    MARKS.filter((mark) => heat.maps.some(({ squares }) => squares.some(({ state }) => state === mark))),
  );
</script>

{#snippet barred(size: number)}
  <g fill="none" stroke="currentColor" opacity="0.45">
    <rect x="0.5" y="0.5" width={size - 1} height={size - 1} rx="2" />
    <path
      d="M0 {size / 2}L{size / 2} 0M0 {size}L{size} 0M{size / 2} {size}L{size} {size / 2}"
      opacity="0.6"
    />
  </g>
{/snippet}

<!-- An estimate has a dashed frame, and ≈ above its number. -->
{#snippet dashed(size: number, colour = 'currentColor')}
  <rect
    x={0.03 * size}
    y={0.03 * size}
    width={0.94 * size}
    height={0.94 * size}
    fill="none"
    stroke={colour}
    stroke-dasharray="2.5"
  />
{/snippet}

{#snippet painted({ paint, state }: HeatSquare, colour: SearchColour)}
  {const share = $derived(paint?.share ?? 0)}
  {const ink = $derived(share > DARK ? '#fff' : '#000')}
  <rect
    width={cell}
    height={cell}
    rx="2"
    fill={RAMPS[colour](share)}
    stroke="currentColor"
    stroke-opacity="0.35"
  />
  {#if state === 'estimated'}{@render dashed(cell, ink)}{/if}
  <g fill={ink}>
    {#if state === 'capped'}
      <path
        d="M-1 0.8H1L0 -0.9z"
        transform="translate({cell / 2} {cell * (hasLabels ? 0.25 : 0.5)}) scale({cell *
          (hasLabels ? 0.12 : 0.25)})"
      />
    {/if}
    {#if hasLabels && state === 'estimated'}<text x={cell / 2} y={0.36 * cell} font-size={0.32 * cell}>
        ≈
      </text>{/if}
    {#if hasLabels}
      <text
        x={cell / 2}
        y={cell * (state === 'finished' ? 0.5 : 0.62)}
        dy="0.35em"
        font-size={sizeOf(paint?.label ?? '')}
      >
        {paint?.label}
      </text>
    {/if}
  </g>
{/snippet}

<div class="maps" data-chart="drawn">
  {#each heat.maps as { name, colour, squares } (name)}
    <svg
      viewBox="0 0 350 {TOP + height + 42}"
      role="group"
      aria-label={name}
      fill="currentColor"
      text-anchor="middle"
    >
      <g transform="translate({LEFT} {TOP})" font-size="13">
        <g aria-hidden="true">
          <text x={width / 2} y="-11" font-size="17" font-weight="600">{name}</text>
          <text x={width / 2} y={height + 35}>{heat.words.column}</text>
          <text transform="translate(-30 {height / 2}) rotate(-90)">{heat.words.row}</text>
          {#each lines(cols) as line (line)}<text x={at(line) + cell / 2} y={height + 16}>{line}</text>{/each}
          {#each lines(rows) as line (line)}<text x="-12" y={at(line) + cell / 2} dy="0.35em">
              {line}
            </text>{/each}
        </g>
        {#each squares as square (String(square.square))}
          <g transform="translate({at(square.square[1])} {at(square.square[0])})" data-square={square.state}>
            <title>{square.about}</title>
            {#if square.run !== undefined}
              <!-- Hundreds of tab stops would trap the keyboard; the table has the same links. -->
              <a href={hrefOf(square.run)} aria-label={square.about} tabindex="-1">
                {@render painted(square, colour)}
              </a>
            {:else if square.state === 'impossible'}
              <rect width={cell} height={cell} fill="transparent" />
              {@render barred(cell)}
            {:else}
              <rect width={cell} height={cell} rx="2" opacity="0.06" />
            {/if}
          </g>
        {/each}
      </g>
    </svg>
  {/each}
  <svg
    class="key"
    viewBox="0 0 350 56"
    aria-hidden="true"
    fill="currentColor"
    font-size="13"
    text-anchor="middle"
  >
    <text x="175" y="14">{heat.words.scale}</text>
    {#each heat.maps as { name, colour }, row (name)}
      <linearGradient id="{id}-{row}">
        {#each quantize(RAMPS[colour], 9) as stop, i (i)}<stop offset={i / 8} stop-color={stop} />{/each}
      </linearGradient>
      <rect
        x={RAMP_LEFT}
        y={20 + 8 * row}
        width={RAMP_WIDTH}
        height="8"
        fill="url(#{id}-{row})"
        stroke="currentColor"
        stroke-opacity="0.35"
      />
    {/each}
    {#each heat.ticks as tick (tick.at)}
      <text x={RAMP_LEFT + tick.at * RAMP_WIDTH} y="50" font-size="12">{tick.label}</text>
    {/each}
  </svg>
  <svg class="key" viewBox="0 0 350 56" aria-hidden="true" fill="currentColor" font-size="13">
    {#each marks as mark, i (mark)}
      <g transform="translate({LEFT} {2 + (i * 54) / Math.max(2, marks.length)})">
        {#if mark === 'impossible'}{@render barred(17)}
        {:else if mark === 'estimated'}{@render dashed(17)}
        {:else}<path d="M2 15h14l-7-12z" />{/if}
        <text x="27" y="13">{heat.words[mark]}</text>
      </g>
    {/each}
  </svg>
</div>

<style>
  .maps {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0 var(--space-4);
    max-width: calc(1.72 * var(--chart-height, 26rem));
    margin-inline: auto;
  }

  svg {
    width: 100%;
  }

  a:hover rect:first-child {
    stroke-opacity: 1;
    stroke-width: 2.5;
  }

  @media (max-width: 40rem) {
    .maps {
      grid-template-columns: 1fr;
      max-width: 22rem;
    }
  }
</style>
