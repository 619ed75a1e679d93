<!-- One stage of the assignment: two runs to check a program against, and our own program folded away. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { FoldedListing } from '$lib/race/browser.ts';
  import { keep, kept, keptText, progressText, useProgress } from '$lib/base/browser.ts';
  import { STAGES } from '../stages/stages.ts';
  import RunCheck from '../stages/ui/RunCheck.svelte';
  import { stageText } from '../stages/words.ts';
  import { readWhole } from '$lib/base/index.ts';
  import { Figure, readProps, Segmented, useText } from '$lib/ui/browser.ts';

  interface Props {
    /** From 1 to 5. */
    number: number | string;
    /** The caption. */
    children?: Snippet;
  }

  let props: Props = $props();

  const text = useText(stageText);
  const { unsaved } = useText(progressText);
  const number = untrack(() =>
    readProps('BuildStage', () => readWhole(String(props.number), 1, STAGES.length, 'stage')),
  );
  const stage = STAGES[number - 1];
  const runs = stage.runs.map((_, i) => i + 1);
  const progress = useProgress(`stage-${number}`);

  const shown = $derived(runs.find((run) => run === kept(`stage-${number}/shown`)) ?? 1);
  const box = $derived(`stage-${number}/run-${shown}`);
  /** The runs whose output has matched. */
  const matched = $derived(progress.bookmark?.solved ?? []);
  const waiting = $derived(runs.find((run) => !matched.includes(String(run))));

  function onmatch(): void {
    progress.saveBookmark(0, [...new Set([...matched, String(shown)])]);
    if (!waiting && progress.tally.right === 0) progress.record(true);
  }
</script>

<Figure bare caption={props.children}>
  <div class="card" role="group" aria-label={text.title(number)} data-build-stage={number}>
    <div class="head row">
      <b>
        {text.title(number)}
        {#if progress.tally.right > 0}<span data-passed>✓ {text.passed}</span>{/if}
      </b>
      <Segmented
        label={text.runs}
        choices={runs}
        value={shown}
        nameOf={(run) => text.run(run) + (matched.includes(String(run)) ? ' ✓' : '')}
        onchange={(run) => keep(`stage-${number}/shown`, run)}
      />
    </div>
    {#key shown}
      <RunCheck
        stageNumber={number}
        runNumber={shown}
        bind:pasted={() => keptText(box), (typed) => keep(box, typed)}
        praise={waiting ? text.nextRun(waiting) : text.bothRuns}
        {onmatch}
      />
    {/key}
    {#if progress.unsaved && !waiting}<p class="note">{unsaved[progress.unsaved]}</p>{/if}
  </div>
  <FoldedListing file="stage{number}.c" label={text.answer} />
</Figure>

<style>
  .head {
    gap: var(--space-1) var(--space-4);
    justify-content: space-between;
  }

  span {
    margin-left: 0.5em;
    font-size: var(--text-small);
    font-weight: 400;
  }

  p {
    margin: var(--space-2) 0 0;
  }
</style>
