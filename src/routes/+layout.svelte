<script lang="ts">
  import { onMount } from 'svelte';
  import { readerLanguage } from '$lib/base/browser.ts';
  import { replayEarlyClicks } from '$lib/site/early-clicks.ts';
  import { guardDoubleClicks, watchPointerFocus } from '$lib/ui/browser.ts';
  import '../app.css';
  import type { LayoutProps } from './$types';

  let { children }: LayoutProps = $props();

  $effect(watchPointerFocus);
  $effect(guardDoubleClicks);
  $effect(() => void (document.documentElement.dataset.writes = readerLanguage.value));
  onMount(replayEarlyClicks);
</script>

{@render children()}
