<!-- Choose, explore, undo: one function, whose blanks are filled for the knight, queens or Sudoku. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { FoldedListing } from '$lib/race/browser.ts';
  import { listingLabels } from '$lib/race/index.ts';
  import ClickerChoice from '../pattern/ui/ClickerChoice.svelte';
  import OneOf from '../pattern/ui/OneOf.svelte';
  import { PATTERN_PUZZLES, patternFile, type PatternPart, type PatternPuzzle } from '../pattern/pattern.ts';
  import PatternCode from '../pattern/ui/PatternCode.svelte';
  import { patternText } from '../pattern/words.ts';
  import { carry, Figure, Segmented, useText } from '$lib/ui/browser.ts';

  interface Props {
    /** The pattern, which the lesson gets from the build. */
    built: readonly PatternPart[];
    /** The caption. */
    children?: Snippet;
  }

  let { built, children }: Props = $props();

  const text = useText(patternText);
  const { whole, onlyIn } = useText(listingLabels);
  const carried = carry(
    () => 'pattern',
    (): PatternPuzzle => puzzle,
  );
  let puzzle: PatternPuzzle = $state(carried ?? 'knight');
</script>

<Figure caption={children}>
  <ClickerChoice choices={PATTERN_PUZZLES} bind:chosen={puzzle} />
  <div class="pattern" data-pattern={puzzle}>
    <div class="choice">
      <Segmented
        label={text.puzzle}
        choices={PATTERN_PUZZLES}
        value={puzzle}
        nameOf={(choice) => text.name[choice]}
        onchange={(choice) => (puzzle = choice)}
      />
    </div>
    <div class="code listing">
      <PatternCode parts={built} {puzzle} /><span class="note" data-for="java py">{onlyIn('C')}</span>
    </div>
    <OneOf choices={PATTERN_PUZZLES} chosen={puzzle}>
      {#snippet children(each)}
        <dl>
          {#each Object.entries(text.names[each]) as [name, meaning] (name)}
            <dt><code>{name}</code></dt>
            <dd>{meaning}</dd>
          {/each}
        </dl>
      {/snippet}
    </OneOf>
  </div>
  <FoldedListing file={patternFile(puzzle)} label={whole} />
</Figure>

<style>
  .pattern {
    display: grid;
    gap: var(--space-2) var(--space-4);
  }

  .choice {
    text-align: center;
  }

  dl {
    display: grid;
    grid-template-columns: 4.6rem 1fr;
    align-items: baseline;
    margin: 0;
    font-size: var(--text-small);
  }

  dt code {
    padding: 0;
    background: none;
    font-size: var(--text-small);
  }

  dd {
    margin: 0;
    color: var(--muted);
  }

  @media (min-width: 56rem) {
    .pattern {
      grid-template: auto 1fr / 25.5rem minmax(13rem, 20rem);
      justify-content: center;
    }

    .choice {
      text-align: start;
    }

    .code {
      grid-area: 1 / 1 / span 2;
    }

    dl {
      row-gap: var(--space-2);
    }
  }
</style>
