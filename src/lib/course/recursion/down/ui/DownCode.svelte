<!-- A `down` in the reader's language. -->
<script lang="ts">
  import { readerLanguage } from '$lib/base/browser.ts';
  import { useText } from '$lib/ui/browser.ts';
  import SteppedCode from '../../ui/SteppedCode.svelte';
  import { recursionText } from '../../words.ts';
  import { downLines, type Statement } from '../program.ts';

  let { body, lit = null }: { body: readonly (Statement | null)[]; lit?: number | null } = $props();

  const text = useText(recursionText);
  const lines = $derived(downLines(body, readerLanguage.value).map((text, line) => ({ text, line })));
</script>

<!-- Python has no closing brace to light, so its last line stays lit. -->
<SteppedCode
  label={text.code('down')}
  {lines}
  lit={lit && Math.min(lit, lines.length - 1)}
  rows={body.length + 2}
  columns={36}
/>
