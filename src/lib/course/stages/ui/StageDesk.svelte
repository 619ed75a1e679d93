<!-- The editor, and beside it either help or what the program did. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ExerciseProgress } from '$lib/base/browser.ts';
  import { READER_LANGUAGE_NAMES } from '$lib/base/index.ts';
  import { compilerFor, VerdictBanner, type CodeEditor } from '$lib/homework/browser.ts';
  import { getLanguage, Notice, SEARCH_COLOURS, useText } from '$lib/ui/browser.ts';
  import { spanOf } from '../functions.ts';
  import type { BuildStep } from '../stages.ts';
  import { stageText } from '../words/stage.ts';
  import DraftTools from './DraftTools.svelte';
  import { drafts } from './drafts.ts';
  import HelpLadder from './HelpLadder.svelte';
  import PastedRuns from './PastedRuns.svelte';
  import RunButton from './RunButton.svelte';
  import RunOutcome from './RunOutcome.svelte';
  import { StageRun } from './stage-run.svelte.ts';
  import { Workshop, type Answers } from './workshop.svelte.ts';

  interface Props {
    stage: BuildStep;
    answers: Answers;
    progress: ExerciseProgress;
    Editor: typeof CodeEditor;
  }

  let { stage, answers, progress, Editor }: Props = $props();

  const [text, page] = [useText(stageText), getLanguage()];
  const workshop = untrack(() => new Workshop(stage, answers, page, progress));
  const { language } = workshop.answer;
  const strategy = untrack(() => (stage.demands.includes('fewest-exits') ? 'warnsdorff' : 'dfs'));
  const written = READER_LANGUAGE_NAMES[language];
  const compiler = written === 'Java' ? null : compilerFor(written);
  const run = compiler && new StageRun(workshop, compiler);
  $effect(() => () => run?.task.reset());

  let editor: CodeEditor | undefined = $state();
  let pane: HTMLElement | undefined;
  let isHelping = $state(false);
  let pastedLine: number | null = $state(null);
  const { from } = $derived(workshop.opening);
  const annotations = $derived({
    running: null,
    fault: run?.faultyLine ?? pastedLine,
    notes: run?.notes ?? [],
  });

  const show = (name: string): void => editor?.show((spanOf(workshop.source, name)?.from ?? 0) + 1);
  const goTo = (line: number): void => editor?.goTo(line);
  $effect(() => {
    if (editor) untrack(() => show(stage.tasks[0]));
  });

  // On a phone the pane is under the editor.
  $effect(() => {
    if (run?.outcome || isHelping) pane?.scrollIntoView({ block: 'nearest' });
  });

  function start(): void {
    isHelping = false;
    run?.start();
  }
</script>

<div class="panes">
  <div class="stack">
    {#if from && !workshop.draft}<p class="note">{text.from[from.whose](from.stage)}</p>{/if}
    <Editor
      bind:this={editor}
      text={workshop.source.text}
      language={written}
      label={text.title(stage.number)}
      indent={language === 'py' ? 4 : 2}
      {annotations}
      onedit={(edited, overwrites) => workshop.edit(edited, overwrites)}
      onrun={start}
    />
    {#if workshop.isTooLong}<Notice>{text.tooLong}</Notice>{/if}
    {#if drafts.unsaved}<Notice>{text.unsaved}</Notice>{/if}
    <div class="row">
      {#if run}<RunButton {run} onrun={start} />{/if}
      <button type="button" class="button" aria-expanded={isHelping} onclick={() => (isHelping = !isHelping)}>
        {text.help}
      </button>
    </div>
  </div>
  <div class="stack pane" bind:this={pane}>
    {#if isHelping}<HelpLadder {workshop} onchoose={show} />{/if}
    {#if workshop.wasAssembled && (isHelping || !run?.isCurrent)}
      <div role="status"><VerdictBanner verdict="pass" headline={text.assembled} /></div>
    {/if}
    <div class="stack" hidden={isHelping} data-colour={SEARCH_COLOURS[strategy]}>
      {#if run}<RunOutcome {run} {language} ongo={goTo} />
      {:else if language === 'java'}<PastedRuns {workshop} ongo={goTo} bind:line={pastedLine} />
      {:else}<p class="note" data-cannot-run="single">{text.noCompiler}</p>{/if}
    </div>
  </div>
</div>
<DraftTools {workshop} />

<style>
  .panes {
    --pane: 24rem;
    --editor-height: min(26rem, 50svh);
    align-items: start;
  }

  .pane {
    scroll-margin: calc(var(--sticky-top) + var(--space-6)) 0 var(--space-2);
  }

  p {
    margin: 0;
  }
</style>
