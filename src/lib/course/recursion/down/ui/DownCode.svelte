<!-- A `down` in the reader's language. -->
<script lang="ts">
  import { readerLanguage } from '$lib/base/browser.ts';
  import { useText } from '$lib/ui/browser.ts';
  import SteppedCode from '../../ui/SteppedCode.svelte';
  import { recursionText } from '../../words.ts';
  import { downLines, type Statement } from '../program.ts';

  let { body, lit = null }: { body: readonly (Statement | null)[]; lit?: number | null } = $props();

  const text = useText(recursionText);
  const texts = $derived(downLines(body, readerLanguage.value));
  // Python has no closing brace to light as a call ends, so it gets an empty line.
  const lines = $derived(
    Array.from({ length: body.length + 2 }, (_, line) => ({ text: texts.at(line) ?? '', line })),
  );
  const columns = $derived(Math.max(...texts.map(({ length }) => length)) + 1);
</script>

<SteppedCode label={text.code('down')} {lines} {lit} rows={lines.length} {columns} />
