<!-- The presenter's own controls. They come into view only under the pointer or the focus. -->
<script lang="ts">
  import { useText } from '../language.ts';
  import { presentText } from '../words/present.ts';
  import type { Presentation } from './presentation.svelte.ts';

  let { presentation, helping = $bindable() }: { presentation: Presentation; helping: boolean } = $props();

  const text = useText(presentText);
</script>

<div class="bar">
  <button
    type="button"
    class="button small"
    aria-pressed={presentation.asking}
    onclick={() => presentation.toggleAsking()}
  >
    {text.ask} (A)
  </button>
  <button type="button" class="button small" aria-expanded={helping} onclick={() => (helping = !helping)}>
    {text.keys} (?)
  </button>
  <button type="button" class="button small" onclick={() => (presentation.active = false)}>
    {text.leave} (Esc)
  </button>
</div>
{#if helping}
  <table aria-label={text.keys}>
    <tbody>
      {#each text.keyList as [keys, meaning] (keys)}<tr>
          <th scope="row">{keys}</th><td>{meaning}</td>
        </tr>{/each}
    </tbody>
  </table>
{/if}

<style>
  .bar {
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
    gap: 6px;
    padding: 8px;
    animation: introduce 4s;
    opacity: 0;
  }

  .bar button {
    min-height: 32px;
    padding: 0 12px;
    font-size: max(14px, 1.6dvh);
  }

  .bar:is(:hover, :has(:focus-visible)) {
    opacity: 1;
  }

  @media (hover: none) {
    .bar {
      opacity: 1;
    }
  }

  @keyframes introduce {
    0%,
    85% {
      opacity: 1;
    }
  }

  table {
    position: absolute;
    top: 50%;
    left: 50%;
    z-index: 6;
    width: min(90vw, 110dvh);
    padding: 1em;
    border: 1px solid var(--edge);
    border-collapse: separate;
    border-spacing: 0.8em 0.3em;
    border-radius: var(--radius);
    background: var(--raised);
    font-size: min(2.8dvh, 3.6vw);
    transform: translate(-50%, -50%);
  }

  th {
    text-align: right;
  }
</style>
