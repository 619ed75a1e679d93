<script lang="ts">
  import { onMount } from 'svelte';
  import { replayEarlyClicks } from '$lib/site/early-clicks.ts';
  import { guardDoubleClicks, watchPointerFocus } from '$lib/ui/browser.ts';
  import '../app.css';
  import type { LayoutProps } from './$types';

  let { children }: LayoutProps = $props();

  $effect(watchPointerFocus);
  $effect(guardDoubleClicks);
  onMount(replayEarlyClicks);
</script>

{@render children()}
