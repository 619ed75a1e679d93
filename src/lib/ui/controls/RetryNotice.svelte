<!-- For a worker that died. -->
<script lang="ts">
  import { useText } from '../language.ts';
  import { controlText } from '../words/controls.ts';
  import Notice from './Notice.svelte';

  let { onretry }: { onretry: () => void } = $props();

  const text = useText(controlText);
</script>

<Notice>
  {text.failed}
  <button type="button" class="button small" onclick={onretry}>{text.retry}</button>
</Notice>
