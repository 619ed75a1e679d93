<!-- A view in a lesson, with a small board beside it or, on a phone, above it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { board, children }: { board?: Snippet; children: Snippet } = $props();
</script>

<div class="parts">
  {#if board}<div class="lane">{@render board()}</div>{/if}
  <div class="view">{@render children()}</div>
</div>

<style>
  .parts {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-5);
    align-items: center;
    justify-content: center;
  }

  .lane {
    flex: 0 1 min(18rem, 54vw);
  }

  .view {
    flex: 1 1 20rem;
    min-width: 0;
  }
</style>
