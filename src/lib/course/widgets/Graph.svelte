<!-- A small board as a graph, which can be untangled until its shape is plain. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { cubicInOut } from 'svelte/easing';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import {
    areaOf,
    columnOf,
    coordinatesOf,
    DEFAULTS,
    Machine,
    neighboursOf,
    rowOf,
    squareAt,
    type Square,
  } from '$lib/engine/index.ts';
  import { UNTANGLED } from '../figures/ui/untangled.ts';
  import { graphText } from '../figures/words/figures.ts';
  import { readChoice, readSize, squareName } from '$lib/base/index.ts';
  import { cover, Figure, getCue, readProps, Segmented, UNIT, useText } from '$lib/ui/browser.ts';

  interface Props {
    /** `3x3`, which has no tour, or `3x4`, which has. */
    board?: keyof typeof UNTANGLED;
    /** The caption. */
    children?: Snippet;
  }

  let { board = '3x4', children }: Props = $props();

  const text = useText(graphText);
  const name = untrack(() => readProps('Graph', () => readChoice(board, ['3x3', '3x4'] as const, 'board')));
  const size = readSize(name, 4);
  const squares = Array.from({ length: areaOf(size) }, (_, square) => square);
  const edges = squares.flatMap((from) =>
    neighboursOf(size, from).flatMap((to) => (from < to ? [[from, to]] : [])),
  );
  const machine = new Machine({ ...DEFAULTS, ...size });
  const tour = machine.finish() === 'tour' ? [...machine.squares] : null;

  const untangling = new Tween(0, {
    easing: cubicInOut,
    duration: () => (prefersReducedMotion.current ? 0 : 1100),
  });
  let chosen: Square | null = $state(null);
  let touring = $state(false);
  const cue = getCue();
  const named = $derived(cue?.lit?.squares.map((square) => squareAt(size, square)) ?? []);

  function pointOf(square: Square): string {
    const from = [columnOf(size, square) + 0.5, rowOf(size, square) + 0.5];
    return UNTANGLED[name](square)
      .map((to, axis) => (UNIT * (from[axis] + untangling.current * (to - from[axis]))).toFixed(1))
      .join(' ');
  }

  const nameOf = (square: Square): string => squareName(coordinatesOf(size, square));
  const isDark = (square: Square): boolean => (rowOf(size, square) + columnOf(size, square)) % 2 === 1;
  const line = (through: readonly Square[]): string => `M${through.map(pointOf).join('L')}`;
  const choose = (square: Square): void => void (chosen = chosen === square ? null : square);

  function onkeydown(event: KeyboardEvent, square: Square): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    choose(square);
  }
</script>

<Figure caption={children}>
  <div class="tools row">
    <Segmented
      label={text.shape}
      choices={[0, 1]}
      value={untangling.target}
      nameOf={(shape) => (shape ? text.graph : text.board)}
      onchange={(shape) => (untangling.target = shape)}
    />
    {#if tour}
      <button type="button" class="button small" aria-pressed={touring} onclick={() => (touring = !touring)}>
        {text.tour}
      </button>
    {/if}
  </div>
  <svg
    viewBox="0 0 {size.cols * UNIT} {size.rows * UNIT}"
    role="group"
    aria-label={text.summary(squares.length, edges.length)}
  >
    <g opacity={1 - untangling.current}>
      <path class="light" d={cover(size, squares)} />
      <path class="dark" d={cover(size, squares.filter(isDark))} />
    </g>
    {#each edges as edge (edge)}
      <path class={['edge', { lit: chosen !== null && edge.includes(chosen) }]} d={line(edge)} />
    {/each}
    {#if tour && touring}<path class="tour" d={line(tour)} />{/if}
    {#each squares as square (square)}
      <g
        class={['vertex', { named: named.includes(square) }]}
        transform="translate({pointOf(square)})"
        role="button"
        tabindex="0"
        aria-pressed={chosen === square}
        onclick={() => choose(square)}
        onkeydown={(event) => onkeydown(event, square)}
      >
        <circle class={isDark(square) ? 'dark' : 'light'} r="23" />
        <text>{nameOf(square)}</text>
      </g>
    {/each}
  </svg>
  <p aria-live="polite">
    {#if chosen !== null}{text.joined(nameOf(chosen), neighboursOf(size, chosen).map(nameOf))}
    {:else if tour && touring}{tour.map(nameOf).join(' → ')}
    {:else}{text.summary(squares.length, edges.length)}{/if}
  </p>
</Figure>

<style>
  .tools {
    justify-content: center;
    margin-bottom: var(--space-2);
  }

  svg {
    display: block;
    width: 100%;
    max-height: 20rem;
  }

  .light {
    fill: var(--square-light);
  }

  .dark {
    fill: var(--square-dark);
  }

  .edge,
  circle {
    stroke: var(--edge);
    stroke-width: 2;
  }

  .lit,
  [aria-pressed='true'] circle {
    stroke: var(--degree);
    stroke-width: 5;
  }

  .named circle {
    stroke: var(--ink);
    stroke-width: 5;
  }

  .tour {
    fill: none;
    stroke: var(--path);
    stroke-width: 6;
  }

  .vertex {
    cursor: pointer;
  }

  .vertex:focus:not(:focus-visible) {
    outline: none;
  }

  text {
    fill: var(--ink);
    font-size: 15px;
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
  }

  p {
    min-height: 3em;
    margin: var(--space-2) 0 0;
    font-size: var(--text-small);
    text-align: center;
  }
</style>
