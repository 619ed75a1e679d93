<script lang="ts">
  import Card from '../../exercises/ui/Card.svelte';
  import { exerciseText } from '../../exercises/words.ts';
  import { carry, getLanguage, RetreatLayer, useText } from '$lib/ui/browser.ts';
  import { misjudged, type UndoQuestion } from '../undo.ts';
  import { modelOf } from '$lib/engine/index.ts';
  import { puzzleExerciseText } from '../words.ts';
  import { termsText } from '$lib/race/index.ts';
  import OrderLayer from './OrderLayer.svelte';
  import PlacementList from './PlacementList.svelte';
  import QuestionBoard from './QuestionBoard.svelte';
  import { explainUndo } from './sentences.ts';

  let { question, onmark }: { question: UndoQuestion; onmark: (right: boolean) => void } = $props();

  const language = getLanguage();
  const { undo: text } = useText(puzzleExerciseText);
  const { degrees } = useText(exerciseText);
  const allTerms = useText(termsText);
  const { puzzle, path, stuck, listed, answer, onward } = $derived(question);
  const model = $derived(modelOf(puzzle));
  const carried = carry(
    () => question,
    (): [readonly number[], boolean] => [ticked, checked],
  );
  let ticked: readonly number[] = $state.raw(carried?.[0] ?? []);
  let checked: boolean = $state(carried?.[1] ?? false);
  /** Why the last tap did nothing. */
  let hint: string | null = $state(null);
  const isRight = $derived(misjudged(question, ticked).length === 0);

  function toggle(slot: number): void {
    if (checked) return;
    hint = null;
    if (ticked.includes(slot)) ticked = ticked.filter((other) => other !== slot);
    else if (listed.some((placement) => placement.slot === slot)) ticked = [...ticked, slot];
    else if (!model.slots.includes(slot)) hint = text.given;
    else if (path.some((filling) => filling.slot === slot)) hint = text.earlier;
  }

  function check(): void {
    if (checked) return;
    checked = ticked.length > 0;
    if (checked) onmark(isRight);
    else hint = text.noneTicked;
  }

  const shown = $derived(
    checked
      ? { path: path.slice(0, -answer.length), chosen: onward.slot, next: onward.value }
      : { path, chosen: stuck, candidates: new Map([[stuck, []]]), counts: true },
  );
  const retreats = $derived(
    answer.map(({ slot, value }) => ({
      kind: 'lift' as const,
      square: model.squareOf(slot, value),
      parent: null,
    })),
  );
</script>

<Card
  ask={text.ask(allTerms[puzzle.name].slot(stuck))}
  note={text.key[puzzle.name]}
  colour="teal"
  --phone-board-height="14rem"
  mark={checked ? (isRight ? 'right' : 'wrong') : null}
  feedback={checked ? explainUndo(question, ticked, language) : hint ? [hint] : []}
>
  {#snippet picture()}
    <QuestionBoard {puzzle} {...shown} onpick={toggle}>
      {#if checked}<RetreatLayer recent={retreats} />{/if}
      {#snippet over()}<OrderLayer {model} {listed} ticked={checked ? [] : ticked} />{/snippet}
    </QuestionBoard>
  {/snippet}
  <PlacementList {question} {ticked} revealed={checked} ontoggle={toggle} />
  <button
    type="button"
    class={checked ? 'visually-hidden' : 'button primary'}
    aria-disabled={checked}
    onclick={check}
  >
    {degrees.check}
  </button>
</Card>

<style>
  button {
    align-self: start;
  }
</style>
