<!-- A figure to save for a course report, or to choose for its outline. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { CHARTED_SEARCHES, REPORT_FIGURES, type ReportFigureName } from '../figures/report-figures.ts';
  import PaperFigure from '../figures/ui/paper/PaperFigure.svelte';
  import { paperText } from '../figures/words/report.ts';
  import { choiceAt, choose } from '../report/ui/choices.ts';
  import { useRunner } from '$lib/base/browser.ts';
  import { readChoice } from '$lib/base/index.ts';
  import { FailureNotice, Figure, readProps, savePicture, Segmented, useText } from '$lib/ui/browser.ts';

  const FORMATS = ['svg', 'png'] as const;

  let props: { name: ReportFigureName; children?: Snippet } = $props();

  const text = useText(paperText);
  const name = untrack(() =>
    readProps('ReportFigure', () => readChoice(String(props.name), REPORT_FIGURES, 'name')),
  );
  const isFlowchart = name === 'recursive' || name === 'explicit';
  const { isChosen, search } = $derived(choiceAt(name));
  let paper: HTMLElement;
  // One for each format, so that a second file does not cancel the first.
  const saving = { svg: useRunner(), png: useRunner() };

  function save(format: (typeof FORMATS)[number]): void {
    const file = isFlowchart ? `knights-tour-flowchart-${name}-${search}` : `knights-tour-${name}`;
    saving[format].start(({ signal }) => savePicture(paper, file, format, signal));
  }
</script>

<Figure caption={props.children}>
  <div class="report stack" data-report={name}>
    {#if isFlowchart}
      <Segmented
        label={text.search}
        choices={CHARTED_SEARCHES}
        value={search}
        nameOf={(choice) => text.strategy[choice]}
        onchange={(choice) => choose(name, { search: choice })}
      />
    {/if}
    <div class="paper" bind:this={paper}>
      <PaperFigure {name} {search} />
    </div>
    <div class="buttons row offstage">
      <label class="option">
        <input type="checkbox" bind:checked={() => isChosen, (isChosen) => choose(name, { isChosen })} />
        {text.choose}
      </label>
      {#each FORMATS as format (format)}
        <button type="button" class="button small" onclick={() => save(format)}>{text.save[format]}</button>
      {/each}
    </div>
    {#each Object.values(saving) as task (task)}
      {#if task.failure}<FailureNotice error={task.failure} onretry={() => task.retry()} />{/if}
    {/each}
  </div>
</Figure>

<style>
  .report {
    justify-items: center;
  }

  .paper {
    width: min(100%, 25rem, 88vw);
    outline: 1px solid var(--rule);
  }

  .buttons {
    justify-content: center;
    font-size: var(--text-small);
  }
</style>
