<!-- An aside that a beginner can pass by. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { carry } from '$lib/ui/browser.ts';

  let { title, children }: { title: string; children: Snippet } = $props();

  let open = $state(
    carry(
      () => 'fold',
      (): boolean => open,
    ) ?? false,
  );
</script>

<details class="prose" bind:open>
  <summary>{title}</summary>
  {@render children()}
</details>

<style>
  details {
    margin-block: var(--space-5);
    border-block: 1px solid var(--rule);
  }

  summary {
    padding-block: var(--space-2);
    color: var(--muted);
    font-size: var(--text-normal);
  }

  summary:hover,
  [open] > summary {
    color: var(--ink);
  }
</style>
