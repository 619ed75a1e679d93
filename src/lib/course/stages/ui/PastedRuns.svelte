<!-- Java is run by the reader. Each case's output is pasted here, and its answer is never shown. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { keep, keptText, runOnPage, useRunner } from '$lib/base/browser.ts';
  import { VerdictBanner } from '$lib/homework/browser.ts';
  import { controlText, download, Notice, Segmented, TaskProgress, useText } from '$lib/ui/browser.ts';
  import type { CaseResult } from '../judge/finding.ts';
  import { judgePasted } from '../judge/pasted.ts';
  import { hurryFinding, recursionFinding, unwrittenFinding } from '../judge/source.ts';
  import { inputOf } from '../stages.ts';
  import { stageText } from '../words/stage.ts';
  import CaseView from './CaseView.svelte';
  import FindingBanner from './FindingBanner.svelte';
  import Sentence from './Sentence.svelte';
  import type { Workshop } from './workshop.svelte.ts';

  interface Props {
    workshop: Workshop;
    ongo: (line: number) => void;
    /** The line to light in the editor. */
    line: number | null;
  }

  let { workshop, ongo, line = $bindable() }: Props = $props();

  /** The tracing line stops at 5,000 lines, which are far less. */
  const LONGEST_OUTPUT = 300_000;
  const COMMANDS = 'javac -encoding UTF-8 Knight.java\njava Knight';

  const [text, controls] = [useText(stageText), useText(controlText)];
  const { number, pastedCases } = untrack(() => workshop.stage);
  const runs = pastedCases.map((_, i) => i);
  const boxOf = (run: number): string => `stage-${number}/run-${run + 1}`;
  const codeOf = (run: number): string => `${boxOf(run)}/code`;
  const task = useRunner();

  let shown = $state(0);
  let isTooLong = $state(false);
  /** Null where nothing is pasted. */
  let results: readonly (CaseResult | null)[] = $state.raw([]);
  const [given, result] = $derived([pastedCases[shown], results.at(shown)] as const);
  const { attempt, draft, source } = $derived(workshop);
  const unwritten = $derived(unwrittenFinding(attempt));
  const ofSource = $derived(unwritten ?? recursionFinding(attempt) ?? hurryFinding(attempt));
  /** An output speaks only for the code that stood here when it was pasted. That is blank if it was written elsewhere. */
  const isFresh = (run: number): boolean => ['', source.text].includes(keptText(codeOf(run)));
  const isRight = (run: number): boolean => results.at(run)?.finding === null && isFresh(run);
  const next = $derived(runs.find((run) => !isRight(run)));

  $effect(() => {
    const [outputs, asPasted] = [runs.map((run) => keptText(boxOf(run))), untrack(() => attempt)];
    const judge = (output: string, run: number, signal: AbortSignal): Promise<CaseResult | null> =>
      output.trim()
        ? runOnPage(judgePasted(asPasted, pastedCases[run], output), signal)
        : Promise.resolve(null);
    untrack(() =>
      task.start(
        ({ signal }) => Promise.all(outputs.map((output, run) => judge(output, run, signal))),
        (judged) => (results = judged),
      ),
    );
  });

  $effect(() => {
    line = result?.finding?.line ?? null;
  });

  $effect(() => {
    if (next !== undefined || ofSource || task.status !== 'done' || draft?.pass?.text === source.text) return;
    const tests = results.flatMap((each) =>
      each ? [{ input: inputOf(each.given), output: each.output }] : [],
    );
    untrack(() => {
      for (const run of runs) keep(codeOf(run), source.text);
      workshop.pass(source.text, tests);
    });
  });

  function paste(output: string): void {
    isTooLong = output.length > LONGEST_OUTPUT;
    if (isTooLong) return;
    // Until the new output is judged, the old verdict must not count for the new code.
    if (output !== keptText(boxOf(shown)))
      results = results.map((each, run) => (run === shown ? null : each));
    keep(boxOf(shown), output);
    keep(codeOf(shown), unwritten ? '' : source.text);
  }
</script>

<p>{text.java.cannotRun}</p>
<div class="row">
  <button type="button" class="button small" onclick={() => download('Knight.java', workshop.source.text)}>
    {controls.download} Knight.java
  </button>
  <pre>{COMMANDS}</pre>
</div>
{#if runs.length > 1}
  <div>
    <Segmented
      label={text.java.runs}
      choices={runs}
      value={shown}
      nameOf={(run) => text.java.run(run + 1) + (isRight(run) ? ' ✓' : '')}
      onchange={(run) => (shown = run)}
    />
  </div>
{/if}
<div class="row">
  {text.java.type}
  <pre data-input>{inputOf(given).trim()}</pre>
  {#if given.enters}{text.java.enters(given.enters)}{/if}
</div>
<textarea
  class="paste"
  rows="3"
  aria-label={text.java.paste}
  placeholder={text.java.paste}
  spellcheck="false"
  bind:value={() => keptText(boxOf(shown)), paste}
  onfocus={({ currentTarget }) => currentTarget.select()}></textarea>
{#if isTooLong}<Notice>{text.java.tooLong}</Notice>{/if}
{#if task.failure}<TaskProgress {task} label={text.java.runs} />{/if}
<div role="status">
  {#if result?.finding}<FindingBanner finding={result.finding} {given} language="java" {ongo} />
  {:else if result && !isFresh(shown)}<VerdictBanner verdict="unsure" headline={text.java.edited} />
  {:else if result && next !== undefined}<VerdictBanner verdict="pass" headline={text.java.right(next + 1)} />
  {:else if result && ofSource && !unwritten}<FindingBanner
      finding={ofSource}
      {given}
      language="java"
      {ongo}
    />
  {:else if result && ofSource}
    <VerdictBanner verdict="unsure" headline={text.java.bringCode}>
      <Sentence text={ofSource.sentences[0]} language="java" />
    </VerdictBanner>
  {:else if result}<VerdictBanner verdict="pass" headline={text.allRight(runs.length)} />{/if}
</div>
{#if result}<CaseView {result} />{/if}

<style>
  p,
  pre {
    margin: 0;
  }

  pre {
    padding: var(--space-1) var(--space-3);
  }
</style>
