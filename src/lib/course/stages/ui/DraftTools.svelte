<!-- What else can be done with the program, folded away. -->
<script lang="ts">
  import { work } from '$lib/homework/browser.ts';
  import { controlText, download, getLanguage, href, useText } from '$lib/ui/browser.ts';
  import TransferProgress from '../../transfer/ui/TransferProgress.svelte';
  import { stageText } from '../words/stage.ts';
  import type { Workshop } from './workshop.svelte.ts';

  let { workshop }: { workshop: Workshop } = $props();

  const [text, controls, page] = [useText(stageText), useText(controlText), getLanguage()];
  const { source, draft, opening } = $derived(workshop);
  const file = $derived(source.language === 'java' ? 'Knight.java' : `knight.${source.language}`);
</script>

<details>
  <summary class="note">{text.more}</summary>
  <div class="row">
    <button type="button" class="button small" onclick={() => download(file, source.text)}>
      {controls.download}
      {file}
    </button>
    {#if source.language !== 'java'}
      <a
        class="button small"
        href={href(page, 'check/')}
        onclick={() => work.openProgram({ text: source.text, name: file })}
      >
        {text.tryOwn}
      </a>
    {/if}
    <button type="button" class="button small" onclick={() => workshop.edit(opening.skeleton.text, true)}>
      {text.startAgain}
    </button>
    {#if draft?.pass && draft.pass.text !== draft.text}
      {const passed = $derived(draft.pass.text)}
      <button type="button" class="button small" onclick={() => workshop.edit(passed, true)}>
        {text.backToPass}
      </button>
    {/if}
  </div>
  <div class="transfer"><TransferProgress /></div>
  {#each draft?.earlier ?? [] as earlier, i (earlier)}
    <details>
      <summary class="note">{text.earlier(i + 1)}</summary>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <pre tabindex="0">{earlier}</pre>
      <button type="button" class="button small" onclick={() => workshop.edit(earlier, true)}>
        {text.bringBack}
      </button>
    </details>
  {/each}
</details>

<style>
  summary {
    padding-block: var(--space-2);
  }

  .transfer {
    margin-top: var(--space-3);
  }

  pre {
    max-height: 16rem;
    margin: 0 0 var(--space-2);
    overflow: auto;
  }
</style>
