<!-- The function `visit`, with the line that has just run lit. Every language gets the room of the longest. -->
<script lang="ts">
  import type { ReaderLanguage } from '$lib/base/index.ts';
  import { useText } from '$lib/ui/browser.ts';
  import { LINE_OF, type LineEvent } from '../run.ts';
  import { visitLines } from '../source.ts';
  import { recursionText } from '../words.ts';
  import { PROGRAMS } from './programs.ts';
  import SteppedCode from './SteppedCode.svelte';

  let { event, language }: { event: LineEvent; language: ReaderLanguage } = $props();

  const text = useText(recursionText);
  const lines = $derived(visitLines(PROGRAMS[language].source));
</script>

<SteppedCode
  label={text.code('visit')}
  {lines}
  lit={LINE_OF[event]}
  isUndo={event === 'undo'}
  rows={15}
  columns={44}
/>
