<!-- "Is my output right?": text or files in, verdicts out. -->
<script lang="ts">
  import ErrorBoundary from '$lib/ui/ErrorBoundary.svelte';
  import FailureNotice from '$lib/ui/controls/FailureNotice.svelte';
  import { getLanguage, useText } from '$lib/ui/language.ts';
  import { carry } from '$lib/ui/navigation/carry.ts';
  import { controlText } from '$lib/ui/words/controls.ts';
  import { OUTPUT_EXAMPLES } from '../core/examples.ts';
  import { visibleName } from '../core/report.ts';
  import { checkPageText } from '../words/page.ts';
  import { wordSummary, wordTotal } from '../words/report.ts';
  import FileRows from './FileRows.svelte';
  import Findings from './Findings.svelte';
  import QuestionLayout from './QuestionLayout.svelte';
  import { Checker, type Submission } from './checker.svelte.ts';

  let { onfiles }: { onfiles: () => void } = $props();

  const PAUSE_MS = 300;
  /** A text box lays out all of its text, which for megabytes freezes the page. */
  const LONGEST_PASTE = 100_000;
  const EXAMPLES = ['right', 'wrong'] as const;

  const id = $props.id();
  const [text, controls, language] = [useText(checkPageText), useText(controlText), getLanguage()];
  const checker = new Checker();
  const { task } = checker;
  const carried = carry(
    () => 'output',
    (): [string, readonly Submission[]] => [typed, checker.submissions],
  );
  let typed: string = $state(carried?.[0] ?? '');
  if (carried) checker.check(carried[1]);
  let chosen = $state(0);
  let dragging = $state(false);
  let picker: HTMLInputElement;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const working = $derived(task.status === 'working');
  const many = $derived(checker.submissions.length > 1);
  const shown = $derived(checker.results.at(chosen));
  const outcome = $derived.by(() => {
    const summaries = checker.results.map(({ summary }) => summary);
    if (task.status !== 'done') return '';
    return many ? wordTotal(summaries, language) : wordSummary(summaries[0], language);
  });

  function submit(submissions: Submission[]): void {
    clearTimeout(timer);
    chosen = 0;
    checker.check(submissions);
  }

  function checkText(content: string): void {
    typed = content;
    submit(content.trim() ? [{ name: null, content }] : []);
  }

  function checkFiles(files: FileList | null | undefined): void {
    if (!files?.length) return;
    onfiles();
    submit([...files].map((file) => ({ name: visibleName(file.name), content: file })));
  }

  function oninput(): void {
    clearTimeout(timer);
    timer = setTimeout(() => checkText(typed), PAUSE_MS);
  }

  function onpaste(event: ClipboardEvent): void {
    const content = event.clipboardData?.getData('text/plain') ?? '';
    if (content.length <= LONGEST_PASTE) return;
    event.preventDefault();
    submit([{ name: text.pasted, content }]);
  }

  // Files are taken anywhere on the page: one that missed the box would replace the page.
  function ondrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    dragging = event.type === 'dragover';
    if (event.type === 'drop') checkFiles(event.dataTransfer.files);
  }

  $effect(() => () => {
    clearTimeout(timer);
    task.reset();
  });
</script>

<svelte:window ondragover={ondrag} ondragleave={ondrag} ondrop={ondrag} />

<div class="visually-hidden" role="status">{outcome}</div>
<QuestionLayout waiting={task.status === 'idle' ? text.waiting : null}>
  {#snippet question()}
    <label for={id}>{text.output}</label>
    <textarea
      {id}
      class={{ dragging }}
      rows={many ? 2 : 7}
      placeholder={text.placeholder}
      spellcheck="false"
      autocapitalize="off"
      bind:value={typed}
      {oninput}
      {onpaste}></textarea>
    <div class="bar">
      <button type="button" class="button primary" onclick={() => picker.click()}>{text.choose}</button>
      <button type="button" class="button" onclick={() => checkText('')}>{text.clear}</button>
      <input
        bind:this={picker}
        type="file"
        multiple
        hidden
        onchange={() => {
          checkFiles(picker.files);
          picker.value = '';
        }}
      />
      <span class="bar examples">
        <span class="note">{text.tryIt}</span>
        {#each EXAMPLES as name (name)}
          <button type="button" class="button small" onclick={() => checkText(OUTPUT_EXAMPLES[name])}>
            {text.examples[name]}
          </button>
        {/each}
      </span>
    </div>
    <p class="note">{text.privacy}</p>
    {#if working || task.status === 'cancelled'}
      <div class={['bar', { working }]}>
        <span role="status">
          {working ? text.checking(checker.results.length, checker.submissions.length) : controls.cancelled}
        </span>
        <button type="button" class="button small" onclick={() => (working ? task.cancel() : task.retry())}>
          {working ? controls.cancel : controls.again}
        </button>
      </div>
    {:else if task.failure}
      <FailureNotice error={task.failure} onretry={() => task.retry()} />
    {/if}
    {#if many && checker.results.length > 0}
      <FileRows
        results={checker.results}
        whole={checker.results.length === checker.submissions.length}
        bind:chosen
      />
    {/if}
  {/snippet}
  {#if shown}{#key shown}<ErrorBoundary><Findings checked={shown} /></ErrorBoundary>{/key}{/if}
</QuestionLayout>

<style>
  label {
    font-weight: 600;
  }

  .dragging {
    outline: 3px dashed var(--path);
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
  }

  .examples {
    margin-left: auto;
  }

  /* Quick work is over before this shows, and so does not flicker. */
  .working {
    animation: appear 150ms 200ms backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
