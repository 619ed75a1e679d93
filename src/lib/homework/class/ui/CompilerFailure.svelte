<!-- Why programs could not be run, and the way to try again. -->
<script lang="ts">
  import { controlText, FailureNotice, Notice, useText } from '$lib/ui/browser.ts';
  import { DownloadFailed, OutOfMemory } from '../../run/ui/compilers.ts';
  import { classText } from '../words/page.ts';

  let { error, onretry }: { error: Error; onretry: () => void } = $props();

  const [text, controls] = [useText(classText), useText(controlText)];
</script>

{#if error instanceof DownloadFailed || error instanceof OutOfMemory}
  <Notice>
    {error instanceof DownloadFailed ? text.noDownload : text.noMemory}
    <button type="button" class="button small" onclick={onretry}>{controls.retry}</button>
  </Notice>
{:else}
  <FailureNotice {error} {onretry} />
{/if}
