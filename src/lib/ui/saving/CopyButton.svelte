<script lang="ts">
  import { useText } from '../language.ts';
  import { controlText } from '../words/controls.ts';
  import { copyText } from './copy.ts';

  let {
    content,
    label,
    isPrimary = false,
  }: { content: () => string; label?: string; isPrimary?: boolean } = $props();

  const text = useText(controlText);
  let result: 'copied' | 'copyFailed' | null = $state(null);

  async function copy(): Promise<void> {
    result = (await copyText(content())) ? 'copied' : 'copyFailed';
    setTimeout(() => (result = null), 2000);
  }
</script>

<button type="button" class={['button', isPrimary ? 'primary' : 'small']} onclick={copy}>
  <span aria-live="polite">{result ? text[result] : (label ?? text.copy)}</span>
</button>
