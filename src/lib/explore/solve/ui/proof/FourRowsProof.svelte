<!-- Two colourings of one board, and then both at once. A lesson shows one at a time, and argues in its own words. -->
<script lang="ts">
  import type { Puzzle, Square } from '$lib/engine/index.ts';
  import { squareName } from '$lib/base/index.ts';
  import { carry, getFigure, useText } from '$lib/ui/browser.ts';
  import { proofText } from '../../words/proofs.ts';
  import Stages from '../Stages.svelte';
  import FourRowsBoard from './FourRowsBoard.svelte';
  import { arguesByRows } from './pictures.ts';

  let { puzzle, onpick }: { puzzle: Puzzle; onpick?: (square: Square) => void } = $props();

  const text = useText(proofText).fourRows;
  const figure = getFigure();
  const sentences = $derived([
    text.colours,
    text.lines(arguesByRows(puzzle), puzzle.closed ? null : squareName(puzzle.start)),
    text.both,
  ]);
  let stage: number = $state(
    carry(
      () => 'four-rows',
      (): number => stage,
    ) ?? 3,
  );
</script>

{#if figure}
  <div class="stack" data-stage={stage}>
    <Stages label={text.label} names={text.titles} bind:stage />
    <FourRowsBoard {puzzle} {stage} {onpick} />
  </div>
{:else}
  <ol class="panes">
    {#each sentences as sentence, i (i)}
      <li>
        <FourRowsBoard {puzzle} stage={i + 1} {onpick} />
        <p><b>{i + 1}. {text.titles[i]}</b> {sentence}</p>
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    --pane: 15rem;
    column-gap: var(--space-5);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  p {
    margin: var(--space-2) 0 0;
  }

  b {
    display: block;
  }
</style>
