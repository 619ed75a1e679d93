<!-- A figure to save and put in a course report. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import PaperBoard from '../figures/ui/paper/PaperBoard.svelte';
  import PaperCounts from '../figures/ui/paper/PaperCounts.svelte';
  import PaperFlowchart from '../figures/ui/paper/PaperFlowchart.svelte';
  import PaperParts from '../figures/ui/paper/PaperParts.svelte';
  import { paperText } from '../figures/words/report.ts';
  import { useRunner } from '$lib/base/browser.ts';
  import { readChoice } from '$lib/base/index.ts';
  import {
    carry,
    FailureNotice,
    Figure,
    readProps,
    savePicture,
    Segmented,
    useText,
  } from '$lib/ui/browser.ts';

  const NAMES = ['board', 'parts', 'recursive', 'explicit', 'counts'] as const;
  const STRATEGIES = ['dfs', 'warnsdorff'] as const;
  const FORMATS = ['svg', 'png'] as const;
  type Search = (typeof STRATEGIES)[number];

  let props: { name: (typeof NAMES)[number]; children?: Snippet } = $props();

  const text = useText(paperText);
  const name = untrack(() => readProps('ReportFigure', () => readChoice(String(props.name), NAMES, 'name')));
  const isFlowchart = name === 'recursive' || name === 'explicit';
  let strategy: Search = $state(
    carry(
      () => ['report', name],
      (): Search => strategy,
    ) ?? 'warnsdorff',
  );
  let paper: HTMLElement;
  // One for each format, so that a second file does not cancel the first.
  const saving = { svg: useRunner(), png: useRunner() };

  function save(format: (typeof FORMATS)[number]): void {
    const file = isFlowchart ? `knights-tour-flowchart-${name}-${strategy}` : `knights-tour-${name}`;
    saving[format].start(({ signal }) => savePicture(paper, file, format, signal));
  }
</script>

<Figure caption={props.children}>
  <div class="report stack" data-report={name}>
    {#if isFlowchart}
      <Segmented
        label={text.search}
        choices={STRATEGIES}
        value={strategy}
        nameOf={(choice) => text.strategy[choice]}
        onchange={(choice) => (strategy = choice)}
      />
    {/if}
    <div class="paper" bind:this={paper}>
      {#if name === 'board'}<PaperBoard />
      {:else if name === 'parts'}<PaperParts />
      {:else if name === 'counts'}<PaperCounts />
      {:else}<PaperFlowchart form={name} sorts={strategy === 'warnsdorff'} />{/if}
    </div>
    <div class="buttons offstage">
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
    display: flex;
    gap: var(--space-2);
  }
</style>
