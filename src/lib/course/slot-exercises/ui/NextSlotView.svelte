<script lang="ts">
  import Card from '../../exercises/ui/Card.svelte';
  import Choices from '../../exercises/ui/Choices.svelte';
  import { nameOf } from '$lib/base/index.ts';
  import { carry, getLanguage, MarkLayer, useText } from '$lib/ui/browser.ts';
  import type { NextSlotQuestion } from '../next-slot.ts';
  import { SUDOKU_SIDE } from '$lib/engine/index.ts';
  import { puzzleExerciseText } from '../words.ts';
  import { termsText } from '$lib/race/index.ts';
  import OfferedCellsLayer from './OfferedCellsLayer.svelte';
  import QuestionBoard from './QuestionBoard.svelte';
  import { explainNextSlot } from './sentences.ts';

  let { question, onmark }: { question: NextSlotQuestion; onmark: (right: boolean) => void } = $props();

  const language = getLanguage();
  const { title, nextSlot: text } = useText(puzzleExerciseText);
  const { queens } = useText(termsText);
  const { puzzle, path, offered, answer } = $derived(question);
  const slots = $derived(offered.map(({ slot }) => slot));
  let picked: number | null = $state(
    carry(
      () => question,
      (): number | null => picked,
    ) ?? null,
  );
  /** Whether the reader has tapped a slot that is not on offer. */
  let strayed = $state(false);

  function onpick(slot: number): void {
    if (picked !== null) return;
    strayed = !slots.includes(slot);
    if (strayed) return;
    picked = slot;
    onmark(slot === answer);
  }

  // Three cells fit side by side on a phone only by their bare names.
  const choiceName = (slot: number): string =>
    puzzle.name === 'queens' ? queens.slot(slot) : nameOf({ rows: SUDOKU_SIDE, cols: SUDOKU_SIDE }, slot);
  const squaresOf = (slot: number): number[] =>
    puzzle.name === 'queens' ? Array.from({ length: puzzle.n }, (_, i) => slot * puzzle.n + i) : [slot];
  const revealed = $derived(
    picked === null
      ? {}
      : {
          counts: true,
          chosen: answer,
          candidates: new Map(offered.map((one) => [one.slot, one.candidates])),
        },
  );
  const feedback = $derived.by(() => {
    if (picked !== null) return explainNextSlot(question, picked, language);
    return strayed ? [text.notOffered[puzzle.name]] : [];
  });
</script>

<Card
  ask={text.ask[puzzle.name]}
  note={text.key[puzzle.name]}
  colour="teal"
  mark={picked === null ? null : picked === answer ? 'right' : 'wrong'}
  {feedback}
>
  {#snippet picture()}
    <QuestionBoard {puzzle} {path} {onpick} framed={slots} {...revealed}>
      {#if picked !== null && picked !== answer}<MarkLayer kind="fault" squares={squaresOf(picked)} />{/if}
      {#if puzzle.name === 'sudoku'}<OfferedCellsLayer {offered} revealed={picked !== null} />{/if}
    </QuestionBoard>
  {/snippet}
  <div>
    <Choices
      label={title['next-slot']}
      choices={slots.map(String)}
      names={Object.fromEntries(slots.map((slot) => [slot, choiceName(slot)]))}
      chosen={picked === null ? [] : [String(picked)]}
      revealed={picked === null ? null : String(answer)}
      onchoose={(choice) => onpick(Number(choice))}
    />
  </div>
</Card>

<style>
  div {
    --choice-width: 5.9rem;
  }
</style>
