<!-- One challenge. The verdict is kept back until the reader asks for a mark. -->
<script lang="ts">
  import { squareAt, type BoardVerdict, type ShapePuzzle, type Square } from '$lib/engine/index.ts';
  import Card from '../../exercises/ui/Card.svelte';
  import { preload, useRunner } from '$lib/base/browser.ts';
  import { getLanguage, TaskProgress, useText } from '$lib/ui/browser.ts';
  import { isSolved, type HolesChallenge } from '../holes.ts';
  import {
    afterStroke,
    explain,
    failsOnColours,
    holesEditorText,
    verdictText,
    wordVerdict,
  } from '$lib/explore/index.ts';
  import { challengeText } from '../words.ts';
  import { ColourTally, DrawingBoard, loadHolesWorker, startHolesWorker } from '$lib/explore/browser.ts';

  interface Props {
    challenge: HolesChallenge;
    answer: ShapePuzzle;
    onmark: (right: boolean) => void;
  }

  let { challenge, answer = $bindable(), onmark }: Props = $props();

  const language = getLanguage();
  const text = useText(challengeText);
  const editing = useText(holesEditorText);
  const { working } = useText(verdictText);
  const marking = useRunner();
  $effect(() => preload(loadHolesWorker));

  let verdict: BoardVerdict | null = $state.raw(null);
  let complaint: string | null = $state(null);
  /** After one right answer the reader may go on trying, but no more is counted. */
  let isDone = false;

  const removed = $derived(answer.holes?.length ?? 0);
  const isRight = $derived(verdict && isSolved(challenge, answer, verdict));
  const isByColours = $derived(verdict !== null && failsOnColours(answer));
  const feedback = $derived.by(() => {
    if (!verdict) return complaint ? [complaint] : [];
    if (isByColours && challenge.goal === 'spoil') return [text.byColours];
    return [wordVerdict(verdict, answer, language), ...explain(verdict, answer, language)];
  });

  function preview(stroke: readonly Square[]): ShapePuzzle {
    const squares = stroke.filter((square) => square !== squareAt(answer, answer.start));
    return squares.length > 0 ? { ...answer, ...afterStroke(answer, squares) } : answer;
  }

  function onstroke(stroke: readonly Square[]): void {
    const next = preview(stroke);
    marking.reset();
    [verdict, complaint] = [null, next === answer ? editing.startStays : null];
    answer = next;
  }

  function check(): void {
    if (verdict) return;
    complaint = removed === challenge.holes ? null : text.miscount(challenge.holes);
    if (complaint) return;
    const asked = answer;
    marking.start(
      ({ signal }) => startHolesWorker(signal).run('verdict', asked),
      (found) => {
        verdict = found;
        if (isRight === null || isDone) return;
        isDone = isRight;
        onmark(isRight);
      },
    );
  }
</script>

<Card
  ask={text.ask(challenge)}
  note={text.hint}
  mark={isRight === null ? null : isRight ? 'right' : 'wrong'}
  {feedback}
>
  {#snippet picture()}
    <DrawingBoard puzzle={answer} {verdict} keys={editing.keys} {preview} {onstroke} />
  {/snippet}
  <div class="row">
    <button type="button" class="button primary" aria-disabled={verdict !== null} onclick={check}>
      {text.check}
    </button>
    <span aria-live="polite">{text.count(removed, challenge.holes)}</span>
  </div>
  {#if isByColours}<ColourTally puzzle={answer} />{/if}
  <TaskProgress task={marking} label={working} />
</Card>
