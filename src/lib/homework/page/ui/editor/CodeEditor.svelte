<!-- The editor, kept in step with the page. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TracedLanguage } from '../../../trace/lines.ts';
  import type { Annotations } from './annotations.ts';
  import { Editor } from './editor.ts';

  interface Props {
    text: string;
    language: TracedLanguage;
    label: string;
    /** Shown while it is empty. */
    hint?: string;
    /** In spaces. */
    indent?: number;
    annotations: Annotations;
    /** Where the reader was typing as the editor took over, if they were. */
    cursor?: number | null;
    onedit: (text: string, overwrites: boolean) => boolean;
    ontap?: (line: number) => void;
    onrun: () => void;
  }

  let {
    text,
    language,
    label,
    hint = '',
    indent = 4,
    annotations,
    cursor = null,
    onedit,
    ontap = () => {},
    onrun,
  }: Props = $props();

  let editor: Editor | undefined = $state.raw();
  const { running, fault, notes } = $derived(annotations);
  const firstNoted = $derived(notes.find(({ kind, line }) => kind === 'fault' && line)?.line ?? null);

  export const goTo = (line: number): void => editor?.goTo(line);
  /** Scrolls a line to the top, and takes no focus. */
  export const show = (line: number): void => editor?.show(line);

  function open(parent: HTMLElement): () => void {
    const opened = new Editor({ parent, text, label, hint, indent, onedit, ontap, onrun });
    if (cursor !== null) opened.focusAt(cursor);
    editor = opened;
    return () => opened.destroy();
  }

  $effect(() => editor?.setText(text));
  $effect(() => editor?.setLanguage(language));
  $effect(() => editor?.annotate({ running, fault, notes }));
  // Whichever has just changed is shown. If several have, the last of these wins.
  $effect(() => editor?.reveal(running));
  $effect(() => editor?.reveal(firstNoted));
  $effect(() => editor?.reveal(fault));
</script>

<div data-editor {@attach (parent) => untrack(() => open(parent))}></div>

<style>
  div {
    font-size: var(--text-code);
  }

  /* Only an iPhone has this. It zooms in on any smaller text that is edited. */
  @supports (-webkit-touch-callout: none) {
    div {
      font-size: var(--text-normal);
    }
  }
</style>
