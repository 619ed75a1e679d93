<!-- What an assignment's link opens: the task, and one press to run a program on its cases. -->
<script lang="ts">
  import { controlText, ErrorBoundary, Icon, Link, QueryBinding, useText } from '$lib/ui/browser.ts';
  import { readLab, writeLab } from '../../grade/address.ts';
  import { DEFAULT_LAB, type Lab } from '../../grade/lab.ts';
  import CaseList from '../../grade/ui/CaseList.svelte';
  import { useDrawing } from '../../grade/ui/drawing.ts';
  import LabForm from '../../grade/ui/LabForm.svelte';
  import LabStatement from '../../grade/ui/LabStatement.svelte';
  import { quotedLab } from '../../grade/ui/link.ts';
  import WhenDrawn from '../../grade/ui/WhenDrawn.svelte';
  import { labText } from '../../grade/words/lab.ts';
  import { casesText } from '../../grade/words/page.ts';
  import { fileNameOf } from '../../page/source.ts';
  import { work } from '../../page/ui/student-work.svelte.ts';
  import { runText } from '../../page/words/run.ts';
  import { newProject } from '../intake/programs.ts';
  import Command from './Command.svelte';
  import CompilerFailure from './CompilerFailure.svelte';
  import { compilerOf } from './examiner.ts';
  import { casesKeyOf } from './open-class.svelte.ts';
  import { ownCheck } from './own-check.svelte.ts';
  import OwnProgram from './OwnProgram.svelte';
  import OwnResult from './OwnResult.svelte';

  const [text, run, controls, { heading }] = [
    useText(casesText),
    useText(runText),
    useText(controlText),
    useText(labText),
  ];
  const [{ program }, { runner }] = [work, ownCheck];
  let asked: Lab | null = $state.raw(null);
  const lab = $derived(asked ?? DEFAULT_LAB);
  const drawing = useDrawing(() => asked);
  const trials = $derived(drawing.answer?.trials ?? []);

  const language = $derived(program.language === 'JavaScript' ? 'Java' : program.language);
  const compiler = $derived(compilerOf(language));
  const canRun = $derived(!!compiler && program.text.trim() !== '');
  const last = $derived(ownCheck.last?.cases === casesKeyOf(trials) ? ownCheck.last : null);
  const isOld = $derived(last?.project.main.text !== program.text);
  const fileName = $derived(fileNameOf(program.text, program.language, program.name));

  let isKept = $state(true);
  $effect(() => void (runner.status !== 'working' && compiler?.isKept().then((answer) => (isKept = answer))));

  function start(): void {
    if (canRun && trials.length > 0)
      ownCheck.start(newProject(language, { path: fileName, text: program.text }, []), trials);
  }
</script>

<div class="stack page">
  <h1 class="compact">{heading}</h1>
  <QueryBinding read={readLab} onread={(state) => (asked = state)} write={() => writeLab(lab)} />
  <div class="panes">
    <div class="stack task">
      <WhenDrawn {lab} {drawing}>
        {#snippet children(drawn)}<LabStatement {lab} {drawn} />{/snippet}
      </WhenDrawn>
    </div>
    <div class="stack">
      <h2>{text.title}</h2>
      <OwnProgram onrun={start}>
        {#if compiler}
          <button
            type="button"
            class="button primary"
            data-run
            disabled={!canRun || trials.length === 0}
            onclick={start}
          >
            <Icon name="play" />{text.run(trials.length)}
          </button>
        {/if}
      </OwnProgram>
      {#if !compiler}
        <p>{language === 'Java' ? run.cannot.language(program.language) : run.cannot.single}</p>
      {:else if runner.failure}
        <CompilerFailure error={runner.failure} onretry={start} />
      {:else if runner.status === 'working'}
        <p class="row">
          <span role="status">{ownCheck.loading === null ? text.running : run.loading}…</span>
          <progress aria-label={text.running} value={ownCheck.loading ?? undefined}></progress>
          <button type="button" class="button small" onclick={() => runner.reset()}>{controls.cancel}</button>
        </p>
      {:else if !isKept && canRun}
        <p class="note">{run.firstRun(Math.ceil(compiler.bytes / 1e6))}</p>
      {/if}
    </div>
  </div>

  <ErrorBoundary>
    {#if last && canRun}
      <div
        class={['stack', { isOld }]}
        {@attach (shown) => shown.firstElementChild?.scrollIntoView({ block: 'nearest' })}
      >
        <div>
          {#if isOld}<p class="old">{run.old}</p>{/if}
        </div>
        {#key last}<OwnResult project={last.project} result={last.result} {lab} {trials} />{/key}
      </div>
    {:else if !canRun && trials.length > 0}
      <p>{text.byHand}</p>
      <div><CaseList {trials} /></div>
      {#if program.language === 'Java'}
        <p class="note">{text.command}</p>
        <Command command="knights-tour grade {quotedLab(lab)} -- java {fileName}" />
      {/if}
    {/if}
  </ErrorBoundary>

  <details>
    <summary class="note">{text.change}</summary>
    <LabForm {lab} {drawing} onchange={(next) => (asked = next)} />
  </details>
  <p class="note"><Link to="teach/class/?{writeLab(lab)}">{text.teachers}</Link></p>
</div>

<style>
  .page {
    --editor-height: min(22rem, 50vh);
    gap: var(--space-4);
    max-width: 68rem;
    min-height: 100dvh;
    margin-inline: auto;
  }

  .page :global(p) {
    margin: 0;
  }

  .panes {
    --pane: 24rem;
  }

  h2 {
    margin: 0;
    font-size: var(--text-large);
  }

  progress {
    accent-color: var(--path);
  }

  .old {
    color: var(--amber);
    font-weight: 600;
  }

  .isOld > :global(:not(:first-child)) {
    filter: grayscale(1);
  }

  summary {
    margin-bottom: var(--space-2);
  }
</style>
