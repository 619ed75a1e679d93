<!-- The exercise: a start from which Warnsdorff's rule backtracks, and a box in which to do better. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { laneAt } from '$lib/engine/index.ts';
  import Card from '../../exercises/ui/Card.svelte';
  import Sheet from '../../exercises/ui/Sheet.svelte';
  import { keep, keptText, type ExerciseProgress } from '$lib/base/browser.ts';
  import { sizeName, squareName } from '$lib/base/index.ts';
  import { KnightBoard } from '$lib/race/browser.ts';
  import { SEARCH_COLOURS, useText } from '$lib/ui/browser.ts';
  import { EXAMPLES, ruleEditorText, settingsOf, squaresReached, unluckyStarts } from '$lib/explore/index.ts';
  import { ruleExerciseText } from '../words.ts';
  import { Draft, NameList, ScoreBox } from '$lib/explore/browser.ts';

  interface Props {
    progress: ExerciseProgress;
    /** The question. The widget holds it, to carry it over a switch of language. */
    place: number | null;
  }

  let { progress, place = $bindable() }: Props = $props();

  const text = useText(ruleExerciseText);
  const { score: label } = useText(ruleEditorText);
  const questions = unluckyStarts();
  let number = $state(untrack(() => place ?? progress.bookmark?.next ?? 0) % questions.length);
  const draft = new Draft(EXAMPLES.warnsdorff, keptText('rule/exercise') || undefined);
  /** The rules checked against this question, each counted once, with the squares that it reached. */
  let checked: Record<string, number | undefined> = $state({});
  let box: ScoreBox;

  const question = $derived(questions[number]);
  const squares = $derived(question.side ** 2);
  const settings = $derived(settingsOf(question, draft.lastGood));
  const reached = $derived(draft.score === null ? undefined : checked[draft.score]);
  const lane = $derived(laneAt(settings, reached ?? 1));
  const feedback = $derived.by(() => {
    if (reached === undefined) return [];
    return [reached === squares ? text.tour(squares) : text.stuck(reached, squares)];
  });

  $effect(() => {
    place = number;
  });
  $effect(() => keep('rule/exercise', draft.text));

  function check(): void {
    if (draft.score === null) return box.showMistake();
    if (reached !== undefined) return;
    const wasSolved = Object.values(checked).includes(squares);
    checked[draft.score] = squaresReached(question, draft.score);
    if (wasSolved) return;
    progress.record(reached === squares);
    progress.saveBookmark(number + Number(reached === squares));
  }

  function onanother(): void {
    number = (number + 1) % questions.length;
    checked = {};
    progress.saveBookmark(number);
  }
</script>

<Sheet name={text.title} {progress} another={text.another} {onanother}>
  <Card
    ask={text.ask(sizeName(settings), squareName(question.start))}
    mark={reached === undefined ? null : reached === squares ? 'right' : 'wrong'}
    {feedback}
    --phone-board-height="15rem"
  >
    {#snippet picture()}
      <div data-colour={SEARCH_COLOURS.custom}><KnightBoard {lane} /></div>
    {/snippet}
    <div>
      <ScoreBox bind:this={box} {draft} {label} onenter={check} />
      <button type="button" class="button primary" onclick={check}>{text.check}</button>
    </div>
  </Card>
  <NameList isFolded onchoose={(name) => box.insert(name)} />
</Sheet>
