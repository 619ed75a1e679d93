<!-- The reader's own search on one case, and what it printed. -->
<script lang="ts">
  import { TracePlayer } from '$lib/homework/browser.ts';
  import { useText } from '$lib/ui/browser.ts';
  import type { CaseResult } from '../judge/finding.ts';
  import { stageText } from '../words/stage.ts';

  let { result }: { result: CaseResult } = $props();

  const MOST_CHARACTERS = 20_000;

  const text = useText(stageText);
  const { replay, output, finding } = $derived(result);
  const isAboutOutput = $derived(['answer', 'count', 'pictures'].includes(finding?.kind ?? ''));
</script>

{#if replay}
  <div class="search">
    {#key replay}<TracePlayer {replay} />{/key}
  </div>
{/if}
{#if output.trim()}
  <details open={isAboutOutput}>
    <summary class="note">{text.output}</summary>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <pre tabindex="0">{output.slice(0, MOST_CHARACTERS).replace(/^\n+/, '').trimEnd()}</pre>
  </details>
{/if}

<style>
  .search {
    --film-height: 15rem;
  }

  pre {
    max-height: 14rem;
    margin: var(--space-1) 0 0;
    overflow: auto;
  }
</style>
