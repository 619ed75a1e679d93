<!-- A refusal or a fault, in amber. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { id, children }: { id?: string; children: Snippet } = $props();
</script>

<div {id} role="alert">{@render children()}</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 0.75rem;
    align-items: center;
    margin-block: 0.4rem;
    padding: 0.4rem 0.75rem;
    border-left: 4px solid var(--amber);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--amber-soft);
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
</style>
