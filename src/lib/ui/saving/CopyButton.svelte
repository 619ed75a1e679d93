<script lang="ts">
  import { useText } from '../language.ts';
  import { controlText } from '../words/controls.ts';
  import { copyText } from './copy.ts';

  let { content, label }: { content: () => string; label?: string } = $props();

  const text = useText(controlText);
  let result: 'copied' | 'copyFailed' | null = $state(null);

  async function copy(): Promise<void> {
    result = (await copyText(content())) ? 'copied' : 'copyFailed';
    setTimeout(() => (result = null), 2000);
  }
</script>

<button type="button" class="button small" onclick={copy}>
  <span aria-live="polite">{result ? text[result] : (label ?? text.copy)}</span>
</button>
