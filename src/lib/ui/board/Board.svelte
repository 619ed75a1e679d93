<!-- The squares and their row and column numbers. Everything on them is a layer, passed as children. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import {
    contains,
    coordinatesOf,
    isHole,
    isRectangle,
    rectangleOf,
    squareAt,
    type Coordinates,
    type Shape,
    type Square,
  } from '$lib/engine/index.ts';
  import { squareName } from '$lib/base/index.ts';
  import { getCue } from '../figure/cue.svelte.ts';
  import Axes from './Axes.svelte';
  import { setBoard } from './context.ts';
  import CueLayer from './CueLayer.svelte';
  import { cover, UNIT, wholeOf, type Viewport } from './geometry.ts';
  import HoleLayer from './HoleLayer.svelte';
  import { getLook } from './look.ts';
  import XiangqiLines from './XiangqiLines.svelte';

  interface Props {
    size: Shape;
    label: string;
    viewport?: Viewport;
    /** Makes the squares choosable, by pointer and by keyboard. A hole is not. */
    onpick?: (square: Square) => void;
    /** Makes the holes choosable too, and Space choose as Enter does. */
    editable?: boolean;
    onhover?: (square: Square | null) => void;
    /** Where the keyboard's cursor begins. */
    home?: Square;
    /** What a screen reader says of a square, after its name. */
    describe?: (square: Square) => string;
    /** The numbers of its first row and column, if they are not 1. */
    first?: Coordinates;
    /** Room on the right for a layer to draw in, in squares. */
    gutter?: number;
    children?: Snippet;
  }

  let {
    size,
    label,
    viewport,
    onpick,
    editable,
    onhover,
    home = 0,
    describe,
    first,
    gutter = 0,
    children,
  }: Props = $props();

  const id = $props.id();
  const view = $derived(viewport ?? wholeOf(size));
  const [look, cue] = [getLook(), getCue()];
  setBoard({
    get look() {
      return look();
    },
    get size() {
      return size;
    },
    get viewport() {
      return view;
    },
  });

  const margin = $derived(UNIT * (0.12 + Math.max(view.rows, view.cols) / 26));
  const width = $derived(view.cols * UNIT);
  const height = $derived(view.rows * UNIT);
  const origin = $derived(`translate(${-view.left * UNIT} ${-view.top * UNIT})`);

  let surface: SVGRectElement;
  let cursor: Square | null = $state(null);

  const cell = $derived(cursor ?? home);
  const [cellRow, cellColumn] = $derived(coordinatesOf(size, cell));

  export function squareUnder({ clientX, clientY }: MouseEvent): Square | null {
    const box = surface.getBoundingClientRect();
    const row = 1 + Math.floor(((clientY - box.top) / box.height) * view.rows);
    const column = 1 + Math.floor(((clientX - box.left) / box.width) * view.cols);
    return contains(view, [row, column]) ? squareAt(size, [view.top + row, view.left + column]) : null;
  }

  function pick(square: Square | null): void {
    if (square !== null && (editable || !isHole(size, square))) onpick?.(square);
  }

  const ARROWS: Record<string, [number, number] | undefined> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };

  function onkeydown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== 'Enter' && !(editable && event.key === ' ')) return;
    if (editable && arrow) cursor ??= home;
    if (cursor === null) return;
    event.preventDefault();
    if (!arrow) return pick(cursor);
    const [row, column] = coordinatesOf(size, cursor);
    const next = [row + arrow[0], column + arrow[1]] as const;
    if (contains(rectangleOf(size), next)) cursor = squareAt(size, next);
  }

  const picking = {
    role: 'grid',
    tabindex: 0,
    onkeydown,
    // Only the keyboard gets a cursor, so that after a click the arrows still step the search.
    onfocus: ({ currentTarget }: FocusEvent) => {
      cursor = (currentTarget as Element).matches(':focus-visible') ? home : null;
    },
    onblur: () => (cursor = null),
    onpointermove: (event: PointerEvent) => onhover?.(squareUnder(event)),
    onpointerleave: () => onhover?.(null),
    onclick: (event: MouseEvent) => pick(squareUnder(event)),
  };
</script>

<svg
  class={['board', { pickable: onpick }]}
  viewBox="{-margin} {-margin} {width + margin + gutter * UNIT + 2} {height + margin + 2}"
  aria-label={label}
  aria-rowcount={onpick && size.rows}
  aria-colcount={onpick && size.cols}
  aria-activedescendant={onpick && `${id}-${cell}`}
  {...onpick ? picking : { role: 'img' }}
>
  <defs>
    <pattern
      id="{id}-squares"
      width={2 * UNIT}
      height={2 * UNIT}
      patternUnits="userSpaceOnUse"
      patternTransform={origin}
    >
      <rect class="light" width={2 * UNIT} height={2 * UNIT} />
      {#if look() === 'chess'}<path class="dark" d={cover({ rows: 2, cols: 2 }, [1, 2])} />{/if}
    </pattern>
    <clipPath id="{id}-clip"><rect {width} {height} rx={margin / 4} /></clipPath>
  </defs>
  <g aria-hidden="true">
    <Axes {margin} {first} />
    <rect bind:this={surface} data-surface {width} {height} rx={margin / 4} fill="url(#{id}-squares)" />
    <g clip-path={view.rows * view.cols < size.rows * size.cols ? `url(#${id}-clip)` : undefined}>
      <g transform={origin}>
        {#if look() === 'xiangqi'}<XiangqiLines />{/if}
        {#if !isRectangle(size)}<HoleLayer />{/if}
        {@render children?.()}
        {#if cue?.lit}<CueLayer named={cue.lit} />{/if}
        {#if cursor !== null}<path class="cursor" d={cover(size, [cursor])} />{/if}
      </g>
    </g>
  </g>
  {#if onpick}
    <!-- The grid holds only the cursor's cell, since a board may have ten thousand. -->
    {#key cell}
      <g role="row" aria-rowindex={cellRow}>
        <g
          role="gridcell"
          id="{id}-{cell}"
          aria-colindex={cellColumn}
          aria-label="{squareName([cellRow, cellColumn])} {describe?.(cell) ?? ''}"
        />
      </g>
    {/key}
  {/if}
</svg>

<style>
  .board {
    display: block;
    width: 100%;
    max-height: var(--board-height, 26rem);
    overflow: visible;
    text-anchor: middle;
    font-variant-numeric: tabular-nums;
    user-select: none;
  }

  .board :global(text) {
    dominant-baseline: central;
  }

  .board:focus:not(:focus-visible) {
    outline: none;
  }

  .pickable {
    cursor: pointer;
  }

  .light {
    fill: var(--square-light);
  }

  .dark {
    fill: var(--square-dark);
  }

  .cursor {
    fill: none;
    stroke: var(--ink);
    stroke-width: 3;
    vector-effect: non-scaling-stroke;
  }
</style>
