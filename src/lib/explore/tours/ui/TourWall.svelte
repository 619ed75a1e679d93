<!-- Many tours of one board as a single picture. A click chooses one; the keyboard has the play controls. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { columnOf, rowOf, type Size, type Square } from '$lib/engine/index.ts';

  interface Props {
    size: Size;
    tours: readonly (readonly Square[])[];
    label: string;
    /** Counted from 1, and 0 for none. */
    chosen: number;
    onchoose: (tour: number) => void;
  }

  let { size, tours, label, chosen, onchoose }: Props = $props();

  /** The 304 tours from a corner of 5x5 fill 16 such rows. */
  const ACROSS = 19;
  const down = $derived(Math.ceil(tours.length / ACROSS));
  const leftOf = (place: number): number => (place % ACROSS) * size.cols;
  const topOf = (place: number): number => Math.floor(place / ACROSS) * size.rows;
  const lineOf = (place: number): string =>
    `M${tours[place].map((square) => `${leftOf(place) + columnOf(size, square)} ${topOf(place) + rowOf(size, square)}`).join(' ')}`;

  // Drawn only in the browser, which keeps some 40 kB of it out of the page.
  let lines = $state('');
  onMount(() => {
    lines = tours.map((_, place) => lineOf(place)).join('');
  });

  function onclick({ clientX, clientY, currentTarget }: MouseEvent & { currentTarget: Element }): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const column = Math.floor((ACROSS * (clientX - left)) / width);
    onchoose(1 + column + ACROSS * Math.floor((down * (clientY - top)) / height));
  }
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the play controls choose too) -->
<svg viewBox="-.5 -.5 {ACROSS * size.cols} {down * size.rows}" role="img" aria-label={label} {onclick}>
  <path d={lines} />
  {#if chosen > 0}
    <rect x={leftOf(chosen - 1) - 0.5} y={topOf(chosen - 1) - 0.5} width={size.cols} height={size.rows} />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    fill: none;
    cursor: pointer;
  }

  path {
    stroke: var(--path);
    stroke-width: 0.1;
    stroke-linejoin: round;
  }

  rect {
    stroke: var(--ink);
    stroke-width: 2.5;
    vector-effect: non-scaling-stroke;
  }
</style>
