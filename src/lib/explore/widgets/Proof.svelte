<!-- Why a puzzle has no tour, as a picture with its argument: <Proof board="7x7" start="1,2" />. -->
<script lang="ts">
  import { reasonAgainst } from '$lib/engine/index.ts';
  import ProofView from '../solve/ui/proof/ProofView.svelte';
  import { Figure } from '$lib/ui/browser.ts';
  import { puzzleFor, type PuzzleProps } from './parts/puzzle-props.ts';

  let { board, start, closed, children }: PuzzleProps & { board: string } = $props();

  const puzzle = $derived(puzzleFor('Proof', board, start, closed));
  const reason = $derived.by(() => {
    const found = reasonAgainst(puzzle);
    if (!found) throw new Error(`<Proof>: ${board} has a tour from ${puzzle.start}.`);
    return found;
  });
</script>

<Figure caption={children}><ProofView {puzzle} {reason} /></Figure>
