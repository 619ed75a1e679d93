<!-- How a run stands: its progress, its compile errors, the case that fails, or the cases that pass. -->
<script lang="ts">
  import { squareAt } from '$lib/engine/index.ts';
  import type { ReaderLanguage } from '$lib/base/index.ts';
  import { DownloadFailed, NoteList, OutOfMemory, VerdictBanner } from '$lib/homework/browser.ts';
  import { runText } from '$lib/homework/index.ts';
  import { FailureNotice, Notice, PathBoard, useText } from '$lib/ui/browser.ts';
  import { caseName, stageText } from '../words/stage.ts';
  import CaseView from './CaseView.svelte';
  import FindingBanner from './FindingBanner.svelte';
  import type { StageRun } from './stage-run.svelte.ts';

  let { run, language, ongo }: { run: StageRun; language: ReaderLanguage; ongo: (line: number) => void } =
    $props();

  const [text, words] = [useText(stageText), useText(runText)];
  const { outcome, task, isCurrent } = $derived(run);
  const go = $derived(isCurrent ? ongo : undefined);
  const results = $derived(outcome?.results ?? []);
  const stopped = $derived(results.filter(({ wasStopped }) => wasStopped).length);
  let chosen = $derived(results.findLastIndex(({ wasStopped, replay }) => replay && !wasStopped));
  const first = $derived(run.workshop.stage.cases[0]);
</script>

<div class="stack" role="status" data-outcome={task.status}>
  {#if task.failure instanceof DownloadFailed}<Notice>{words.cannot.download}</Notice>
  {:else if task.failure instanceof OutOfMemory}<Notice>{words.cannot.memory}</Notice>
  {:else if task.failure}<FailureNotice error={task.failure} onretry={() => run.start()} />
  {:else if task.status === 'working'}
    <p class="row">
      {run.isLoading ? words.loading : words.running}
      {#if run.isLoading}<progress aria-label={words.loading} value={task.share}></progress>{/if}
    </p>
  {:else if outcome}
    {#if !isCurrent}<p class="note">{words.old}</p>{/if}
    {#if outcome.errors.length > 0}
      <p data-verdict="compile-error"><b>{words.notCompiled}</b></p>
      <NoteList notes={run.errors} ongo={go} />
    {:else if outcome.failure}
      <FindingBanner finding={outcome.failure.finding} given={outcome.failure.given} {language} ongo={go} />
    {:else}
      <VerdictBanner verdict="pass" headline={text.allRight(results.length - stopped)}>
        {#if stopped > 0}<p>{text.stopped(stopped)}</p>{/if}
      </VerdictBanner>
    {/if}
  {/if}
</div>
{#if outcome?.failure}
  <CaseView result={outcome.failure} />
{:else if results[chosen]}
  <select aria-label={text.shownCase} bind:value={chosen}>
    {#each results as { given }, i (i)}<option value={i}>{caseName(given, text)}</option>{/each}
  </select>
  <CaseView result={results[chosen]} />
{:else if !outcome}
  <div class="waiting">
    <PathBoard size={first} path={[squareAt(first, first.start)]} />
    <p class="note">{text.willShow}</p>
  </div>
{/if}

<style>
  p {
    margin: 0;
  }

  select {
    justify-self: center;
  }

  progress {
    flex: 1 1 4rem;
    accent-color: var(--path);
  }

  .waiting {
    --board-height: 14rem;
    text-align: center;
  }

  /* Here the panes are stacked, and nothing needs filling. */
  @media (width < 56rem) {
    .waiting {
      display: none;
    }
  }
</style>
