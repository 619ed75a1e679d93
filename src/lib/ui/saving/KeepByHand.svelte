<!-- A file that this browser cannot save: a picture to press and hold, or text to copy. Any other needs another browser. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { languageFor } from '$lib/base/index.ts';
  import FailureNotice from '../controls/FailureNotice.svelte';
  import { setLanguage } from '../language.ts';
  import { controlText } from '../words/controls.ts';
  import CopyButton from './CopyButton.svelte';

  let { name, file, onclose }: { name: string; file: Blob; onclose: () => void } = $props();

  /** A text box lays out all of its text, which for megabytes freezes the page. */
  const MOST_SHOWN = 20_000;

  // It is mounted outside the page's components, and so outside their language.
  const text = controlText[setLanguage(languageFor([document.documentElement.lang]))];
  const isPicture = $derived(file.type.startsWith('image/'));
  const isText = $derived(file.type.startsWith('text/'));
  let dialog: HTMLDialogElement;

  // A data address, since the app saves the picture itself, and cannot read a blob.
  const dataAddress = (): Promise<string> =>
    new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result));
      reader.onerror = () => reject(reader.error);
      reader.readAsDataURL(file);
    });

  onMount(() => dialog.showModal());
</script>

<dialog bind:this={dialog} aria-label={name} {onclose} onkeydown={(event) => event.stopPropagation()}>
  <p>{isPicture ? text.keepPicture : isText ? text.keepText : text.keepElsewhere}</p>
  {#await isPicture ? dataAddress() : file.text() then content}
    {#if isPicture}
      <img src={content} alt={name} />
    {:else if isText}
      <textarea readonly rows="10" aria-label={name} value={content.slice(0, MOST_SHOWN)}></textarea>
      {#if content.length > MOST_SHOWN}<p class="note">{text.shownInPart}</p>{/if}
      <CopyButton content={() => content} />
    {/if}
  {:catch error}
    <FailureNotice {error} />
  {/await}
  <button type="button" class="button small" onclick={() => dialog.close()}>{text.close}</button>
</dialog>

<style>
  dialog {
    width: 32rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--paper);
    color: inherit;
  }

  p {
    margin: 0 0 var(--space-2);
  }

  img,
  textarea {
    display: block;
    width: 100%;
    margin-bottom: var(--space-2);
  }

  textarea {
    font-family: var(--mono);
    white-space: pre;
  }
</style>
