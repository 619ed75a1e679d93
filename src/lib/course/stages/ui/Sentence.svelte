<!-- A sentence whose code, between backticks, is spelt as in the reader's language. -->
<script lang="ts">
  import { nameIn, type ReaderLanguage } from '$lib/base/index.ts';

  let { text, language }: { text: string; language: ReaderLanguage } = $props();

  const TRUTH: Record<ReaderLanguage, Partial<Record<string, string>>> = {
    c: { true: '1', false: '0' },
    java: {},
    py: { true: 'True', false: 'False' },
  };
</script>

<p>
  {#each text.split('`') as part, i (i)}
    {#if i % 2}<code>{TRUTH[language][part] ?? nameIn(language, part)}</code>{:else}{part}{/if}
  {/each}
</p>

<style>
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
</style>
