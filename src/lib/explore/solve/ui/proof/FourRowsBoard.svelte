<!-- One picture of the four-rows proof: 1 is black and white, 2 is outer and inner, and 3 is both. -->
<script lang="ts">
  import type { Puzzle, Square } from '$lib/engine/index.ts';
  import { cover, LabelLayer, MarkLayer, useText } from '$lib/ui/browser.ts';
  import { proofText } from '../../words/proofs.ts';
  import ProofBoard from './ProofBoard.svelte';
  import StoneLayer from './StoneLayer.svelte';
  import { isMissed, isOuter } from './pictures.ts';

  let { puzzle, stage, onpick }: { puzzle: Puzzle; stage: number; onpick?: (square: Square) => void } =
    $props();

  const text = useText(proofText).fourRows;
</script>

<ProofBoard {puzzle} label={text.titles[stage - 1]} {onpick}>
  {#snippet children(squares)}
    {#if stage > 1}
      <path
        d={cover(
          puzzle,
          squares.filter((square) => isOuter(puzzle, square)),
        )}
      />
    {/if}
    {#if stage === 3}
      <MarkLayer kind="fault" squares={squares.filter((square) => isMissed(puzzle, square))} />
    {/if}
    {#if stage === 2}
      <LabelLayer fontSize={36} labelOf={(square) => (isOuter(puzzle, square) ? text.outer : text.inner)} />
    {:else}<StoneLayer {squares} />{/if}
  {/snippet}
</ProofBoard>

<style>
  path {
    fill: light-dark(#b9c9e8, #3b4f7d);
  }
</style>
