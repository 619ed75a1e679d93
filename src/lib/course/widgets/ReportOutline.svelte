<!-- Says what the outline of the report will hold, and downloads it. -->
<script lang="ts">
  import { getAllContexts, type Snippet } from 'svelte';
  import lineHashes from 'virtual:our-lines';
  import { programs, readerLanguage, useRunner } from '$lib/base/browser.ts';
  import { download, FailureNotice, Field, getLanguage, Notice, useText } from '$lib/ui/browser.ts';
  import { REPORT_FIGURES } from '../figures/report-figures.ts';
  import { outlineOf } from '../report/outline.ts';
  import { reportPrograms } from '../report/programs.ts';
  import { choiceAt } from '../report/ui/choices.ts';
  import { pictureOf } from '../report/ui/pictures.ts';
  import { downloadText, outlineText, wordOrigin } from '../report/words.ts';
  import { drafts } from '../stages/ui/drafts.ts';

  let { children }: { children?: Snippet } = $props();

  const language = getLanguage();
  const text = useText(downloadText);
  const context = getAllContexts();
  const task = useRunner();
  const ourLines = new Set(lineHashes);

  const offered = $derived(
    reportPrograms(
      { drafts: drafts.value, programs: programs.value, language: readerLanguage.value },
      ourLines,
    ),
  );
  const labels = $derived(offered.map(({ source, stage, name }) => text.source[source](stage, name)));
  let picked = $state('');
  const place = $derived(Math.max(0, labels.indexOf(picked)));
  const program = $derived(offered.at(place) ?? null);
  const credit = $derived(program && wordOrigin(language, program));
  const figures = $derived(REPORT_FIGURES.filter((name) => choiceAt(name).isChosen));
  let isRefused = $state(false);

  function save(): void {
    task.start(
      async ({ signal }) => {
        const [{ wordDocument }, pictures] = await Promise.all([
          import('../report/word.ts'),
          Promise.all(figures.map((name) => pictureOf(name, context, signal))),
        ]);
        return wordDocument(language, outlineOf(language, program, pictures));
      },
      (file) => (isRefused = !download(outlineText[language].file, file)),
    );
  }
</script>

{@render children?.()}
<div class="card stack" data-outline>
  {#if offered.length > 1}
    <Field label={text.program}>
      {#snippet children(id)}
        <select {id} bind:value={() => labels[place], (label) => (picked = label)}>
          {#each labels as label (label)}<option>{label}</option>{/each}
        </select>
      {/snippet}
    </Field>
  {:else}
    <div>{labels.at(0) ?? text.noProgram}</div>
  {/if}
  <div class="note">
    <div>{text.holds(program?.runs.length ?? 0, figures.length)}</div>
    {#if program?.stage && program.runs.length === 0}<div>{text.noRuns}</div>{/if}
    {#if credit}<div>{text.credit(credit)}</div>{/if}
  </div>
  <div class="row">
    <button type="button" class="button primary" onclick={save}>{text.download}</button>
    <span class="note" aria-live="polite">{task.status === 'working' ? text.working : ''}</span>
  </div>
  {#if isRefused && program}<Notice>{text.elsewhere}</Notice>{/if}
  {#if task.failure}<FailureNotice error={task.failure} onretry={save} />{/if}
</div>

<style>
  .card {
    font-size: var(--text-normal);
  }
</style>
