<script lang="ts">
  import { areaOf, type Puzzle, type Square } from '$lib/engine/index.ts';
  import { grouped, squareName } from '$lib/base/index.ts';
  import { getFigure, useText } from '$lib/ui/browser.ts';
  import { proofText } from '../../words/proofs.ts';
  import Argument from './Argument.svelte';
  import ProofBoard from './ProofBoard.svelte';
  import Stone from './Stone.svelte';
  import StoneLayer from './StoneLayer.svelte';

  let { puzzle, onpick }: { puzzle: Puzzle; onpick?: (square: Square) => void } = $props();

  const text = useText(proofText).colours;
  const figure = getFigure();
  const pairs = $derived((areaOf(puzzle) - 1) / 2);
  const steps = $derived([
    text.alternate,
    text.count(grouped(pairs + 1), grouped(pairs)),
    puzzle.closed ? text.closed : text.open(squareName(puzzle.start)),
  ]);
</script>

<!-- A lesson leads up to the last step in its own words. -->
<Argument steps={figure ? [] : steps}>
  <ProofBoard {puzzle} label={text.picture} {onpick}>
    {#snippet children(squares)}<StoneLayer {squares} />{/snippet}
  </ProofBoard>
  {#snippet after()}
    <svg viewBox="0 0 900 210" role="img" aria-label="{text.pairs(pairs)}; {text.leftOver}">
      <path class="moves" d="M50 60H385M485 60H640" />
      <text x="435" y="50">…</text>
      {#each [50, 140, 230, 320, 550, 640] as x, i (x)}
        <g transform="translate({x} 60)"><Stone black={i % 2 === 0} /></g>
      {/each}
      <path class="brace" d="M20 108v14H670v-14" />
      <text x="345" y="172">{text.pairs(pairs)}</text>
      <rect x="742" y="12" width="96" height="96" rx="12" />
      <g transform="translate(790 60)"><Stone black={false} /></g>
      <text class="spare" x="790" y="172">{text.leftOver}</text>
    </svg>
    {#if figure}<p>{steps.at(-1)}</p>{/if}
  {/snippet}
</Argument>

<style>
  p {
    margin: var(--space-2) 0 0;
  }

  svg {
    display: block;
    width: 100%;
    max-width: 26rem;
    overflow: visible;
  }

  path {
    fill: none;
    stroke: var(--edge);
    stroke-width: 3;
  }

  .moves {
    stroke: var(--path);
    stroke-width: 8;
  }

  rect {
    fill: var(--amber-soft);
    stroke: var(--amber);
    stroke-width: 5;
  }

  text {
    dominant-baseline: central;
    fill: var(--ink);
    font-size: 40px;
    font-weight: 600;
    text-anchor: middle;
  }

  .spare {
    fill: var(--amber);
  }
</style>
