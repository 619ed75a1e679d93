<!-- A question on queens or Sudoku, marked by the engine. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { GREATEST_SEED } from '../exercises/question.ts';
  import SeededSheet from '../exercises/ui/SeededSheet.svelte';
  import { deckOf, PUZZLE_KINDS, questionAt, type PuzzleKind } from '../slot-exercises/deck.ts';
  import { ASKED_NAMES, type AskedName } from '../slot-exercises/positions.ts';
  import NextSlotView from '../slot-exercises/ui/NextSlotView.svelte';
  import UndoView from '../slot-exercises/ui/UndoView.svelte';
  import { puzzleExerciseText } from '../slot-exercises/words.ts';
  import { readChoice, readWhole } from '$lib/base/index.ts';
  import { Figure, readProps, useText } from '$lib/ui/browser.ts';

  interface Props {
    /** `next-slot` or `undo`. */
    kind: PuzzleKind;
    /** `queens` (the default) or `sudoku`. */
    puzzle?: AskedName;
    /** Chooses the first question. */
    seed?: number | string;
    /** The caption. */
    children?: Snippet;
  }

  let props: Props = $props();

  const { title } = useText(puzzleExerciseText);
  const [kind, puzzle, firstSeed] = untrack(() =>
    readProps(
      'PuzzleExercise',
      () =>
        [
          readChoice(String(props.kind), PUZZLE_KINDS, 'kind'),
          readChoice(props.puzzle ?? 'queens', ASKED_NAMES, 'puzzle'),
          readWhole(String(props.seed ?? 1), 0, GREATEST_SEED, 'seed'),
        ] as const,
    ),
  );
  const deck = deckOf(kind, puzzle);
</script>

<Figure bare caption={props.children}>
  <SeededSheet
    name={title[kind]}
    exercise="{kind}-{puzzle}"
    {firstSeed}
    seedAfter={(seed) => seed + 1}
    data-puzzle-exercise={kind}
    data-puzzle={puzzle}
  >
    {#snippet children(seed, onmark)}
      {const question = $derived(questionAt(deck, seed))}
      {#if question.kind === 'undo'}<UndoView {question} {onmark} />{:else}<NextSlotView
          {question}
          {onmark}
        />{/if}
    {/snippet}
  </SeededSheet>
</Figure>
