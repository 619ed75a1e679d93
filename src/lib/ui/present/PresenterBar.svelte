<!-- The presenter's own controls, in a row above the figure. -->
<script lang="ts">
  import { useText } from '../language.ts';
  import { presentText } from '../words/present.ts';
  import type { Presentation } from './presentation.svelte.ts';

  let { presentation, helping = $bindable() }: { presentation: Presentation; helping: boolean } = $props();

  const text = useText(presentText);
</script>

<div class="bar">
  {#if presentation.canAsk}<button
      type="button"
      class="button small"
      aria-pressed={presentation.asking}
      onclick={() => presentation.toggleAsking()}
    >
      {text.ask} <span class="keys">(A)</span>
    </button>{/if}
  <button
    type="button"
    class="button small keys"
    aria-expanded={helping}
    onclick={() => (helping = !helping)}
  >
    {text.keys} (?)
  </button>
  <button type="button" class="button small" onclick={() => (presentation.active = false)}>
    {text.leave} <span class="keys">(Esc)</span>
  </button>
</div>
{#if helping}
  <table aria-label={text.keys}>
    <tbody>
      {#each presentation.keyList ?? text.keyList as [keys, meaning] (keys)}<tr>
          <th scope="row">{keys}</th><td>{meaning}</td>
        </tr>{/each}
    </tbody>
  </table>
{/if}

<style>
  .bar {
    display: flex;
    grid-row: 1;
    gap: 6px;
    align-items: end;
    justify-content: end;
    padding-inline: 2vw;
  }

  .bar .button {
    min-height: calc(var(--bar-height) - 4px);
    gap: 0.25em;
    padding: 0 0.75em;
    border-radius: 0.5em;
    font-size: calc(0.875 * var(--control-unit));
  }

  .bar .button:not(:hover, [aria-pressed='true'], [aria-expanded='true']) {
    border-color: var(--rule);
    background: none;
    color: var(--muted);
  }

  @media (hover: none) {
    .bar .keys {
      display: none;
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
