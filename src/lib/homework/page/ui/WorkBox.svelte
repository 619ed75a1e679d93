<!-- The one box. It is a plain text box until it holds a program, and the editor has arrived. -->
<script lang="ts">
  import { warnOfFallback } from '$lib/base/browser.ts';
  import { useText } from '$lib/ui/browser.ts';
  import { languageOf } from '../../run/language.ts';
  import { hasEntry } from '../../trace/entries.ts';
  import { checkPageText } from '../words/page.ts';
  import type { Annotations } from './editor/annotations.ts';
  import { loadEditor, type CodeEditor } from './editor/load-editor.ts';
  import { takesLongText } from './long-text.ts';
  import { LONGEST_PASTE, work } from './student-work.svelte.ts';

  interface Props {
    annotations: Annotations;
    ontap: (line: number) => void;
    onrun: () => void;
    /** A trace was pasted into the program. */
    ontrace: (trace: string) => void;
  }

  let { annotations, ontap, onrun, ontrace }: Props = $props();

  const text = useText(checkPageText);
  let Editor: typeof CodeEditor | null = $state.raw(null);
  let editor: CodeEditor | undefined = $state();
  let frame: HTMLElement | undefined;
  let plain: HTMLTextAreaElement | undefined = $state();
  /** Where the reader was typing as one box took over from the other. */
  let cursor: number | null = $state(null);

  const isProgram = $derived(work.side === 'program');
  const showsEditor = $derived(isProgram && Editor !== null);

  export const goTo = (line: number): void => editor?.goTo(line);

  $effect(() => {
    if (isProgram)
      loadEditor().then(
        (loaded) => (Editor = loaded),
        (error) => warnOfFallback('The editor could not be loaded, so the box stays plain.', error),
      );
  });
  $effect.pre(() => {
    const at = showsEditor ? frame?.querySelector('textarea')?.selectionStart : 0;
    cursor = frame?.contains(document.activeElement) ? (at ?? 0) : null;
  });
  $effect(() => {
    if (cursor !== null) plain?.focus();
  });

  function onedit(edited: string, overwrites = false): boolean {
    work.write(edited, text.pasted, overwrites);
    return work.side === 'program' && work.text === edited;
  }

  /** What belongs on the other side is sent there whole, wherever the cursor stands. */
  function onpastecapture(event: ClipboardEvent): void {
    const content = event.clipboardData?.getData('text/plain') ?? '';
    const isSource = !!languageOf(content);
    if (isProgram && !isSource && hasEntry(content)) ontrace(content);
    else if (!isProgram && isSource) work.openProgram({ text: content, name: '' });
    else if (!isSource && content.length > LONGEST_PASTE) work.openOutput(content, text.pasted);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<div bind:this={frame} {onpastecapture}>
  {#if showsEditor && Editor}
    <Editor
      bind:this={editor}
      text={work.program.text}
      language={work.program.language}
      label={text.box}
      hint={text.programPlaceholder}
      {annotations}
      {cursor}
      {onedit}
      {ontap}
      {onrun}
    />
  {:else}
    <textarea
      bind:this={plain}
      class="paste"
      rows={work.files.all.length > 0 && !isProgram ? 2 : 8}
      aria-label={text.box}
      placeholder={text.placeholder}
      spellcheck="false"
      autocapitalize="off"
      bind:value={() => work.text, onedit}
      {@attach takesLongText}></textarea>
  {/if}
</div>
