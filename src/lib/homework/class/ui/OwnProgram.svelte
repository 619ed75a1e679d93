<!-- The student's program, which is also the check page's, and the ways to give it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useRunner, warnOfFallback } from '$lib/base/browser.ts';
  import { getLanguage, Notice, TaskProgress, useText } from '$lib/ui/browser.ts';
  import { casesText } from '../../grade/words/page.ts';
  import { isTooLong } from '../../page/source.ts';
  import { loadEditor, type CodeEditor } from '../../page/ui/editor/load-editor.ts';
  import type { Given } from '../../page/ui/given-files.ts';
  import { work } from '../../page/ui/student-work.svelte.ts';
  import { checkPageText } from '../../page/words/page.ts';
  import type { Reading } from '../files.worker.ts';
  import { baseOf } from '../intake/files.ts';
  import { joinsOf } from '../join.ts';
  import { projectOf, whyUnread } from '../sheet.ts';
  import { resultText } from '../words/results.ts';
  import { readOwnFiles } from './files.ts';
  import Picker from './Picker.svelte';
  import TakesDrops from './TakesDrops.svelte';

  let { onrun, children }: { onrun: () => void; children: Snippet } = $props();

  const [text, page, said, language] = [
    useText(casesText),
    useText(checkPageText),
    useText(resultText),
    getLanguage(),
  ];
  const { program } = work;
  const reading = useRunner();
  let Editor: typeof CodeEditor | null = $state.raw(null);
  let trouble = $state('');

  $effect(() => {
    loadEditor().then(
      (loaded) => (Editor = loaded),
      (error) => warnOfFallback('The editor could not be loaded, so the box stays plain.', error),
    );
  });

  function onedit(edited: string, overwrites = false): boolean {
    trouble = isTooLong(edited) ? page.troubles['too-long'] : '';
    if (!trouble) program.edit(edited, overwrites);
    return !trouble;
  }

  /** Returns what stood in the way, if anything did. */
  function openFrom(read: Reading): string {
    if ('problem' in read) return said.refusals[read.problem](read.largest);
    const project = projectOf(read.students[0]);
    if (!project) return whyUnread(read.students[0]).reasons[language][0];
    const name = project.others.length > 0 ? '' : baseOf(project.main.path);
    return work.openProgram({ text: joinsOf(project)[0].text, name }) ? '' : page.troubles['too-long'];
  }

  function take(given: Promise<Given[]>): void {
    reading.start(
      async ({ signal }) => readOwnFiles(await given, signal),
      (read) => (trouble = openFrom(read)),
    );
  }
</script>

<TakesDrops ondrop={take} />
{#if Editor}
  <Editor
    text={program.text}
    language={program.language}
    label={text.program}
    hint={text.hint}
    annotations={{ running: null, fault: null, notes: [] }}
    {onedit}
    {onrun}
  />
{:else}
  <textarea
    rows="6"
    aria-label={text.program}
    placeholder={text.hint}
    spellcheck="false"
    bind:value={() => program.text, onedit}></textarea>
{/if}
<div class="row">
  {@render children()}
  <Picker label={text.choose} ongiven={(given) => take(Promise.resolve(given))} />
</div>
<TaskProgress task={reading} label={text.reading} />
{#if trouble}<Notice>{trouble}</Notice>{/if}
