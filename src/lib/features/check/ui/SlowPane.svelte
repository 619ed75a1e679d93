<!-- "Wrong or only slow?": a table of moves in, the cost of a correct search out. -->
<script lang="ts">
  import { DEFAULTS } from '$lib/engine/search/rules.ts';
  import type { Strategy } from '$lib/engine/search/strategies.ts';
  import PuzzleFields from '$lib/features/solve/ui/PuzzleFields.svelte';
  import TaskProgress from '$lib/ui/controls/TaskProgress.svelte';
  import { getLanguage, useText } from '$lib/ui/language.ts';
  import { carry } from '$lib/ui/navigation/carry.ts';
  import type { Assignment } from '../core/diagnosis/cost.ts';
  import { swapped } from '../core/diagnosis/table.ts';
  import { TABLE_EXAMPLE } from '../core/examples.ts';
  import { readMoveTable } from '../core/reader/move-table.ts';
  import { wordMoveTable, wordPrognosis } from '../words/diagnosis.ts';
  import { checkPageText } from '../words/page.ts';
  import QuestionLayout from './QuestionLayout.svelte';
  import StrategyField from './StrategyField.svelte';
  import VerdictBanner from './VerdictBanner.svelte';
  import { livePrognosis } from './diagnoses.ts';

  /** Room for a whole program, and little enough to read without a worker. */
  const LONGEST_CODE = 50_000;

  const id = $props.id();
  const [text, language] = [useText(checkPageText), getLanguage()];
  const carried = carry(
    () => 'slow',
    (): [string, Assignment, Strategy, boolean] => [code, assignment, strategy, swap],
  );
  let code: string = $state(carried?.[0] ?? '');
  let assignment: Assignment = $state.raw(carried?.[1] ?? { rows: 8, cols: 8, start: DEFAULTS.start });
  let strategy: Strategy = $state(carried?.[2] ?? 'dfs');
  let swap: boolean = $state(carried?.[3] ?? false);

  const table = $derived(readMoveTable(code));
  const task = livePrognosis(() =>
    'offsets' in table
      ? { offsets: swap ? swapped(table.offsets) : table.offsets, assignment, strategy }
      : null,
  );
  const [headline, ...details] = $derived(
    task.answer ? wordPrognosis(task.answer, assignment, language) : [],
  );
  const verdict = $derived(!task.answer?.order ? 'illegal' : task.answer.reason ? 'impossible' : 'legal');
</script>

<div {@attach task.whenSeen}>
  <QuestionLayout waiting={code.trim() ? null : text.slowWaiting}>
    {#snippet question()}
      <p>{text.slowLead}</p>
      <div class="bar">
        <label for={id}><b>{text.table}</b></label>
        <button type="button" class="button small" onclick={() => (code = TABLE_EXAMPLE)}>
          {text.tableExample}
        </button>
      </div>
      <textarea
        {id}
        rows="4"
        maxlength={LONGEST_CODE}
        placeholder={'dx = {2, 1, -1, …}\ndy = {1, 2, 2, …}'}
        spellcheck="false"
        autocapitalize="off"
        bind:value={code}></textarea>
      <PuzzleFields
        value={assignment}
        onchange={(change) => (assignment = { ...assignment, ...change })}
        withStart
      >
        <StrategyField bind:value={strategy} />
        <label><input type="checkbox" bind:checked={swap} />{text.swap}</label>
      </PuzzleFields>
    {/snippet}
    <TaskProgress {task} label={text.searching} long />
    <div role="status">
      {#if !('offsets' in table)}
        <VerdictBanner verdict="none" headline={wordMoveTable(table, language)} />
      {:else if task.answer}
        <VerdictBanner {verdict} {headline}>
          {#each details as line (line)}<p>{line}</p>{/each}
        </VerdictBanner>
      {/if}
    </div>
    {#if 'offsets' in table && !swap}<p class="note">{wordMoveTable(table, language)}</p>{/if}
  </QuestionLayout>
</div>

<style>
  textarea {
    --white-space: pre-wrap;
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    justify-content: space-between;
  }
</style>
