<!-- A pasted trace, judged and played. A verdict rests on the board, so that is asked for and never assumed. -->
<script lang="ts">
  import { LONGEST_FORECAST_SIDE, LONGEST_SIDE, rectangleOf, type Shape } from '$lib/engine/index.ts';
  import { boardName, isPartialSize, readSize, writeSize } from '$lib/base/index.ts';
  import { ErrorBoundary, Field, getLanguage, TaskProgress, TextInput, useText } from '$lib/ui/browser.ts';
  import { keepingHoles } from '../../../assessment/terms.ts';
  import { spanOf } from '../../../trace/conventions.ts';
  import { readTrace } from '../../../trace/entries.ts';
  import { replayOf } from '../../../trace/film.ts';
  import { isShownCorrect, wordNoTrace, wordTrace } from '../../../trace/words/trace.ts';
  import { tracingText, wordAfterTrace } from '../../words/tracing.ts';
  import HolesField from '../HolesField.svelte';
  import VerdictBanner from '../VerdictBanner.svelte';
  import { liveTrace } from '../diagnoses.ts';
  import type { Printed } from '../printed.ts';
  import { SettledText } from '../settled-text.svelte.ts';
  import { work } from '../student-work.svelte.ts';
  import TracePlayer from './TracePlayer.svelte';

  let { trace }: { trace: Printed } = $props();

  const [text, language] = [useText(tracingText), getLanguage()];
  const fits = ({ rows, cols }: Shape): boolean =>
    Math.min(rows, cols) > 0 && Math.max(rows, cols) <= LONGEST_SIDE;
  const box = new SettledText(() => trace.text);
  const assigned = $derived(work.assignment && fits(work.assignment) ? work.assignment : null);
  const size = $derived(trace.board ?? assigned);
  const task = liveTrace(() => {
    if (!size || !box.text.trim()) return null;
    const { rows, cols, holes } = size;
    const [start, closed] = [trace.board ? null : assigned?.start, work.assignment?.closed || undefined];
    return { text: box.text, rows, cols, holes, start, closed, ended: trace.hasEnded };
  });
  task.seen = true;
  const mayHaveEnded = $derived(task.last?.answer.verdict === 'unfinished' && !task.last.answer.isCut);
</script>

{#snippet offer(board: Shape)}
  {#if fits(board)}
    <button type="button" class="button" onclick={() => (trace.board = board)}>
      {text.use(boardName(board, language))}
    </button>
  {/if}
{/snippet}

{#if !size}<b>{text.whichBoard}</b>{/if}
<div class="fields">
  <Field label={text.board}>
    {#snippet children(id)}
      <TextInput
        --width="6.4rem"
        {id}
        placeholder={text.such}
        value={size ? writeSize(rectangleOf(size)) : ''}
        isPartial={isPartialSize}
        apply={(typed) => {
          const typedSize = readSize(typed, LONGEST_SIDE);
          trace.board = keepingHoles(typedSize, size ?? typedSize, LONGEST_FORECAST_SIDE);
        }}
      />
    {/snippet}
  </Field>
  {#if size}
    <HolesField value={size} longest={LONGEST_FORECAST_SIDE} onchange={(shape) => (trace.board = shape)} />
    {#if trace.hasEnded || task.last?.question.ended || mayHaveEnded}
      <label class="option"><input type="checkbox" bind:checked={trace.hasEnded} />{text.hasEnded}</label>
    {/if}
  {:else}
    {@render offer(spanOf(readTrace(box.text).marks))}
  {/if}
</div>
<TaskProgress {task} label={text.working} long />
<div class="stack" style:visibility={box.isChanging ? 'hidden' : null}>
  {#if task.answer && 'steps' in task.answer}
    {const judged = $derived(task.answer)}
    {const { headline, finding, notes } = $derived(wordTrace(judged, language))}
    <div role="status" data-trace={judged.verdict}>
      <VerdictBanner verdict={judged.fault ? 'fail' : isShownCorrect(judged) ? 'pass' : 'unsure'} {headline}>
        {#each [...finding, ...wordAfterTrace(judged, language)] as line (line)}<p>{line}</p>{/each}
      </VerdictBanner>
    </div>
    {#key judged}<ErrorBoundary><TracePlayer replay={replayOf(judged)} /></ErrorBoundary>{/key}
    {#each notes as note (note)}<p class="note">{note}</p>{/each}
  {:else if task.answer}
    {const answer = $derived(task.answer)}
    {const [headline, ...advice] = $derived(wordNoTrace(answer, language))}
    <div role="status">
      <VerdictBanner verdict="unsure" {headline}>
        {#each advice as line (line)}<p>{line}</p>{/each}
        {#if answer.verdict === 'other-board'}{@render offer(answer.size)}{/if}
      </VerdictBanner>
    </div>
  {/if}
</div>
