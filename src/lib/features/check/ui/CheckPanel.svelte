<!-- Asks what a program does, and leads from there to a conclusion and a next step. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { contains, isRectangle, type Coordinates, type Shape } from '$lib/engine/board/board.ts';
  import { LONGEST_SIDE } from '$lib/engine/search/padded-board.ts';
  import { preload } from '$lib/tasks/preload.ts';
  import { useText } from '$lib/ui/language.ts';
  import { SYMPTOMS, type CheckState, type Symptom } from '../core/address.ts';
  import type { Attempt } from '../core/diagnosis/prognosis.ts';
  import { hasEntry } from '../core/trace/entries.ts';
  import { checkPageText } from '../words/page.ts';
  import OutputPane from './OutputPane.svelte';
  import SymptomPane from './SymptomPane.svelte';
  import TracePane from './TracePane.svelte';
  import type { CheckedText } from './checker.svelte.ts';
  import { loadDiagnoses } from './diagnoses.ts';
  import { work } from './student-work.svelte.ts';

  let { value, onchange }: { value: CheckState; onchange: (change: Partial<CheckState>) => void } = $props();

  const id = $props.id();
  const text = useText(checkPageText);
  const { symptom, assignment, attempt } = $derived(value);

  // Only the trace takes holes.
  const holed = $derived(assignment?.holes ? assignment : null);
  const hasHoles = $derived(!!holed || !!work.tracedBoard?.holes);

  let panel: HTMLElement;
  $effect(() => preload(loadDiagnoses));

  function changeAttempt(change: Partial<Attempt>): void {
    if (change.rows) work.tracedBoard = null;
    onchange({ attempt: { ...attempt, ...change } });
  }

  function takeCase(shown: Shape & { start: Coordinates | null }): void {
    const { rows, cols, holes, start } = shown;
    if (Math.max(rows, cols) > LONGEST_SIDE) return;
    changeAttempt({
      rows,
      cols,
      start: start && contains({ rows, cols }, start) ? start : [1, 1],
      closed: !!assignment?.closed,
    });
    if (holes && !holed) work.tracedBoard = { rows, cols, holes };
  }

  function choose(choice: Symptom): void {
    if (symptom === 'tour' && choice !== 'tour' && assignment) takeCase(assignment);
    onchange({ symptom: choice });
  }

  /** Goes on from a failed output, with the case that it shows. */
  async function followUp({ summary, saysNone, submission: { content } }: CheckedText): Promise<void> {
    const shown = assignment ?? summary.tour;
    const asksWhy = saysNone && (!shown || isRectangle(shown));
    if (shown) takeCase(shown);
    if (typeof content === 'string' && hasEntry(content)) work.trace = content;
    if (asksWhy) onchange({ symptom: 'none' });
    else work.isTracing = true;
    await tick();
    panel.querySelector<HTMLElement>(asksWhy ? '[aria-pressed=true]' : '[data-tracing] h2')?.focus();
    if (!asksWhy) panel.querySelector('[data-tracing]')?.scrollIntoView();
  }
</script>

<div class="panel" bind:this={panel}>
  <h1>{text.title}</h1>
  <div class="symptoms" role="group" aria-labelledby={id}>
    <span {id}>{text.ask}</span>
    {#each SYMPTOMS as choice (choice)}
      <button type="button" class="button" aria-pressed={choice === symptom} onclick={() => choose(choice)}>
        {text.symptoms[choice]}
      </button>
    {/each}
  </div>
  <!-- Hidden rather than removed, so that it still takes files that are dropped. -->
  <div hidden={symptom !== 'tour'}>
    <OutputPane
      {assignment}
      onassign={(next) => onchange({ assignment: next })}
      onfiles={() => onchange({ symptom: 'tour' })}
      onfollow={followUp}
    />
  </div>
  {#if symptom !== 'tour'}
    {#if hasHoles}
      <p>{text.traceHoles}</p>
    {:else}
      <SymptomPane {symptom} {attempt} onchange={changeAttempt} />
    {/if}
  {/if}
  {#if symptom !== 'tour' || work.isTracing}<TracePane
      {symptom}
      {attempt}
      {holed}
      onchange={changeAttempt}
    />{/if}
</div>

<style>
  .panel {
    max-width: 72rem;
    margin-inline: auto;
  }

  h1 {
    margin: 0.4rem 0 0.5rem;
    font-size: clamp(1.5rem, 4vw, 2rem);
  }

  .symptoms {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    align-items: center;
    margin-bottom: 1rem;
    padding-bottom: 0.8rem;
    border-bottom: 1px solid var(--rule);
  }

  span {
    margin-right: 0.5rem;
    font-weight: 600;
  }

  @media (max-width: 48rem) {
    .symptoms {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }

    span {
      grid-column: 1 / -1;
    }

    button {
      white-space: normal;
    }
  }
</style>
