<!-- Which puzzle is raced. -->
<script lang="ts">
  import { Field, Segmented, TextInput, useText } from '$lib/ui/browser.ts';
  import { readQueens, termsText } from '$lib/race/index.ts';
  import { PUZZLE_NAMES } from '$lib/engine/index.ts';
  import { puzzlesText } from '../words/page.ts';
  import { sudokuText } from '../words/sudoku.ts';
  import type { PuzzlePlayer } from '$lib/race/browser.ts';
  import { SudokuDraft } from './sudoku-draft.svelte.ts';
  import SudokuEditor from './SudokuEditor.svelte';
  import SudokuMenu from './SudokuMenu.svelte';
  import SudokuVerdict from './SudokuVerdict.svelte';

  let { player }: { player: PuzzlePlayer } = $props();

  const text = useText(puzzlesText);
  const terms = useText(termsText);
  const { edit } = useText(sudokuText);
  const { puzzle, n, grid } = $derived(player.setup);
  const draft = new SudokuDraft(() => grid);
  let opener: HTMLButtonElement | undefined = $state();

  function closeEditor(): void {
    draft.isOpen = false;
    opener?.focus();
  }
</script>

<div class="fields offstage">
  <Segmented
    label={text.puzzle}
    choices={PUZZLE_NAMES}
    value={puzzle}
    nameOf={(name) => terms[name].name}
    onchange={(name) => player.change({ puzzle: name })}
  />
  {#if puzzle === 'queens'}
    <Field label={text.queens}>
      {#snippet children(id)}
        <TextInput
          {id}
          inputmode="numeric"
          value={String(n)}
          apply={(typed) => player.change({ n: readQueens(typed) })}
        />
      {/snippet}
    </Field>
  {:else}
    <div class="sudoku">
      <SudokuMenu {grid} own={draft.own} onchange={(chosen) => player.change({ grid: chosen })} />
      <button
        bind:this={opener}
        type="button"
        class="button"
        aria-expanded={draft.isOpen}
        onclick={() => (draft.isOpen = !draft.isOpen)}
      >
        {edit}
      </button>
    </div>
    {#if draft.isOpen}
      <div class="editor">
        <SudokuEditor {draft} onapply={(typed) => player.change({ grid: typed })} onclose={closeEditor} />
      </div>
    {/if}
  {/if}
  <div class={['verdict', { stale: draft.isOpen && draft.typed !== null }]}>
    {#if puzzle === 'sudoku'}<SudokuVerdict {grid} />{/if}
  </div>
</div>

<style>
  .sudoku {
    display: flex;
    gap: var(--space-2);
    align-items: end;
  }

  .sudoku button {
    flex: none;
  }

  /* It follows its button for the keys, and the whole row for the eye. */
  .editor {
    flex-basis: 100%;
    order: 1;
  }

  /* Its room is kept for the queens too, so that the boards stay where they are. */
  .verdict {
    display: grid;
    flex: 1 1 0;
    align-items: center;
    min-height: 2.125rem;
    font-size: var(--text-small);
    line-height: 1.25;
  }

  /* It would read as a verdict on the text that is being typed. */
  .stale {
    visibility: hidden;
  }

  @media (max-width: 64rem) {
    .verdict {
      flex-basis: 100%;
      min-height: 1.25em;
    }

    .editor {
      order: 0;
    }
  }

  @media (max-width: 40rem) {
    .sudoku {
      flex: 1 1 0;
      min-width: 0;
    }
  }
</style>
