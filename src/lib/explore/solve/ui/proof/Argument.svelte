<!-- A picture, and beside it the steps of its argument. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { steps, children, after }: { steps: readonly string[]; children: Snippet; after?: Snippet } = $props();
</script>

<div class="argument panes">
  <div>{@render children()}</div>
  <div>
    {#if steps.length > 0}
      <ol>
        {#each steps as step (step)}<li>{step}</li>{/each}
      </ol>
    {/if}
    {@render after?.()}
  </div>
</div>

<style>
  .argument {
    align-items: center;
  }

  ol {
    display: grid;
    gap: 0.5em;
    margin: 0 0 var(--space-4);
    padding-left: 1.5em;
  }

  li::marker {
    color: var(--muted);
    font-weight: 700;
  }
</style>
