<!-- Takes files anywhere on the page, since one that missed its target would replace the page. -->
<script lang="ts">
  import { droppedPaths, type Given } from '../../page/ui/given-files.ts';

  let { ondrop }: { ondrop: (given: Promise<Given[]>) => void } = $props();

  let isDragging = $state(false);

  function ondrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isDragging = event.type === 'dragover';
    if (event.type === 'drop') ondrop(droppedPaths(event.dataTransfer));
  }
</script>

<svelte:window ondragover={ondrag} ondragleave={ondrag} ondrop={ondrag} />

{#if isDragging}<div></div>{/if}

<style>
  div {
    position: fixed;
    inset: var(--space-2);
    border: 3px dashed var(--path);
    border-radius: var(--radius);
    pointer-events: none;
  }
</style>
