<!-- A tour of any size, to zoom and pan like a map. It keeps its place, so make a new one for a new board. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { areaOf, coordinatesOf, squareAt, type Puzzle, type Square } from '$lib/engine/index.ts';
  import { readWhole, sizeName, squareName } from '$lib/base/index.ts';
  import { getFigure, TextInput, useText } from '$lib/ui/browser.ts';
  import type { TourMap } from '../tour-map.ts';
  import { mapText } from '../words.ts';
  import MapLegend from './MapLegend.svelte';
  import MapMarks from './MapMarks.svelte';
  import Overview from './Overview.svelte';
  import TourCanvas from './TourCanvas.svelte';
  import {
    centreOf,
    CLOSEST,
    confined,
    farthestIn,
    moved,
    openingOf,
    READING_SCALE,
    squareUnder,
    type Camera,
    type Point,
  } from './camera.ts';
  import { watchGestures } from './gestures.ts';
  import { detailOf, pixelImageOf } from './painter.ts';

  interface Props {
    puzzle: Puzzle;
    /** A tour of the puzzle's board, or null until there is one. */
    tour: TourMap | null;
    onpick?: (square: Square) => void;
    /** The wheel zooms even without the focus, on a page with little else to scroll past. */
    alone?: boolean;
    /** Shown over the map. */
    children?: Snippet;
  }

  let { puzzle, tour, onpick, alone = false, children }: Props = $props();

  const ARROW_PX = 60;
  const ARROWS: Record<string, Point | undefined> = {
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
  };
  const ZOOMS: Record<string, number | undefined> = { '+': 2, '=': 2, '-': 0.5, '0': 0 };

  const [text, figure] = [useText(mapText), getFigure()];
  const id = $props.id();
  let [width, height] = $state([0, 0]);
  const board = $derived({ rows: puzzle.rows, cols: puzzle.cols, width: width || 1, height: height || 1 });
  const image = $derived(tour && pixelImageOf(tour));

  let chosen: Camera | null = $state.raw(null);
  let pointed: Square | null = $state(null);
  const start = $derived(squareAt(puzzle, puzzle.start));
  const camera = $derived(chosen ? confined(board, chosen) : openingOf(board, start));
  const isWhole = $derived(camera.scale <= farthestIn(board));
  const centre = $derived({ x: board.width / 2, y: board.height / 2 });

  // Move the map to a typed start, which may be out of sight, but not to a clicked one.
  $effect(() => {
    const place = centreOf(
      untrack(() => board),
      start,
    );
    untrack(() => {
      if (chosen && start !== pointed) chosen = { ...chosen, ...place };
    });
  });

  function zoom(factor: number): void {
    chosen = moved(board, camera, centre, centre, factor);
  }

  function visit(square: Square, scale: number): void {
    pointed = square;
    chosen = { ...centreOf(board, square), scale };
  }

  function pick(square: Square | null): void {
    [chosen, pointed] = [camera, square];
    if (square !== null) onpick?.(square);
  }

  function goToMove(typed: string): void {
    const move = readWhole(typed, 1, areaOf(puzzle), 'move');
    if (tour) visit(tour.path[move - 1], Math.max(camera.scale, READING_SCALE));
  }

  function onkeydown(event: KeyboardEvent): void {
    const [arrow, factor] = [ARROWS[event.key], ZOOMS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const square = pointed ?? squareUnder(board, camera, centre) ?? 0;
    if (arrow) {
      const stride = event.shiftKey ? 1 : Math.max(1, Math.floor(ARROW_PX / camera.scale));
      const [row, column] = coordinatesOf(board, square);
      const within = (line: number, lines: number): number => Math.max(1, Math.min(line, lines));
      const next = [
        within(row + arrow.y * stride, board.rows),
        within(column + arrow.x * stride, board.cols),
      ] as const;
      visit(squareAt(board, next), camera.scale);
    } else if (factor !== undefined) visit(square, camera.scale * factor);
    else if (event.key === 'Enter') pick(square);
    else return;
    event.preventDefault();
  }

  const gestures = watchGestures({
    move(from, to, factor) {
      [chosen, pointed] = [moved(board, camera, from, to, factor), null];
    },
    wheel(at, factor, { ctrlKey, currentTarget }) {
      if (!ctrlKey && ((isWhole && factor < 1) || !(alone || document.activeElement === currentTarget)))
        return false;
      chosen = moved(board, camera, at, at, factor);
      return true;
    },
    tap: (at) => pick(squareUnder(board, camera, at)),
    doubleTap: (at) => (chosen = moved(board, camera, at, at, 2)),
    hover: (at) => (pointed = at && squareUnder(board, camera, at)),
  });
</script>

<div class="stack">
  <div class="frame">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application takes its own keys) -->
    <div
      class="map"
      role="application"
      tabindex="0"
      aria-label={text.label(sizeName(puzzle))}
      aria-describedby={id}
      data-detail={tour ? detailOf(board, camera) : 'waiting'}
      style:touch-action={camera.scale * board.rows > board.height + 1 ? 'none' : 'pan-y'}
      style:max-height="{Math.max(puzzle.rows, 3) * CLOSEST}px"
      bind:clientWidth={width}
      bind:clientHeight={height}
      {onkeydown}
      {@attach gestures}
    >
      {#if tour && image && width > 0}
        <TourCanvas {tour} {image} {board} {camera} />
        <MapMarks {board} {camera} first={tour.path[0]} last={tour.path[tour.path.length - 1]} {pointed} />
      {/if}
    </div>
    {#if image && !isWhole}
      <Overview
        {image}
        {board}
        {camera}
        onvisit={(place) => ([chosen, pointed] = [{ ...camera, ...place }, null])}
      />
    {/if}
    <div class="over">{@render children?.()}</div>
  </div>
  <div class="tools row">
    <div class="group">
      <button
        type="button"
        class="button"
        aria-label={text.zoomOut}
        aria-disabled={isWhole}
        onclick={() => zoom(0.5)}
      >
        −
      </button>
      <button
        type="button"
        class="button"
        aria-label={text.zoomIn}
        aria-disabled={camera.scale >= CLOSEST}
        onclick={() => zoom(2)}
      >
        +
      </button>
      <button type="button" class="button" aria-disabled={isWhole} onclick={() => zoom(0)}>
        {text.whole}
      </button>
      {#if !figure}<TextInput
          --width="7.2rem"
          aria-label={text.goToMove}
          placeholder={text.goToMove}
          inputmode="numeric"
          above
          value=""
          apply={goToMove}
        />{/if}
    </div>
    <MapLegend last={areaOf(puzzle)} />
    <output>
      {tour && pointed !== null
        ? text.pointed(squareName(coordinatesOf(board, pointed)), tour.numbers[pointed])
        : ''}
    </output>
  </div>
  <p {id} class={figure ? 'visually-hidden' : 'note'}>
    {text.help}
    {onpick ? text.pick : ''} <span>{text.keys(!!onpick)}</span>
  </p>
</div>

<style>
  .frame {
    position: relative;
    margin: var(--space-5) var(--space-2) var(--space-1) 2.3rem;
  }

  .map {
    position: relative;
    height: var(--map-height, min(26rem, 100vw - 4.4rem));
    cursor: grab;
    user-select: none;
  }

  .map:active {
    cursor: grabbing;
  }

  .map[data-detail='waiting'] {
    background: var(--sunken);
  }

  .over {
    position: absolute;
    top: 50%;
    left: 50%;
    width: max-content;
    max-width: 100%;
    translate: -50% -50%;
    pointer-events: none;
  }

  .over :global(button) {
    pointer-events: auto;
  }

  .tools {
    position: relative;
    gap: var(--space-2) var(--space-4);
    font-size: var(--text-small);
    font-variant-numeric: tabular-nums;
  }

  .group {
    display: flex;
    gap: var(--space-1);
  }

  output {
    flex: 1 0 14rem;
    min-height: 1.5em;
    font-weight: 600;
  }

  p {
    margin: 0;
  }

  @media (hover: none) {
    p span {
      display: none;
    }
  }
</style>
