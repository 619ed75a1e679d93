<!-- Keeps a crash inside one figure or panel: it gives way to a notice, and the rest of the page works on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import FailureNotice from './controls/FailureNotice.svelte';
  import { useText } from './language.ts';
  import { controlText } from './words/controls.ts';

  let { children }: { children: Snippet } = $props();

  const text = useText(controlText);
</script>

<svelte:boundary>
  {@render children()}
  {#snippet failed(error, reset)}<FailureNotice {error} message={text.crashed} onretry={reset} />{/snippet}
</svelte:boundary>
