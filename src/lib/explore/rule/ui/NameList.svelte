<!-- What a score can be made of. The names that most rules need are in view, and the rest fold away. -->
<script lang="ts">
  import { NAMES, type Name } from '$lib/engine/index.ts';
  import { useText } from '$lib/ui/browser.ts';
  import { ruleEditorText } from '../words/editor.ts';
  import NamePicture from './NamePicture.svelte';

  interface Props {
    /** Folds the common names away too. */
    isFolded?: boolean;
    onchoose: (name: Name) => void;
  }

  let { isFolded = false, onchoose }: Props = $props();

  const text = useText(ruleEditorText);
  const COMMON: readonly Name[] = ['exits', 'edge', 'centre', 'home'];
  const RARER = NAMES.filter((name) => !COMMON.includes(name));
  const SIGNS = [
    ['+ - * / % ( )', text.sign.arithmetic],
    ['< <= > >= == !=', text.sign.comparison],
    ['&& || !', text.sign.logic],
    ['a ? b : c', text.sign.choice],
    ['abs sqrt min max', text.sign.functions],
  ];

  // The box keeps the focus, so that a phone's keyboard stays up and a half-typed score is not marked.
  const keepFocus = (event: MouseEvent): void => event.preventDefault();
</script>

{#snippet list(names: readonly Name[])}
  <div class="list">
    {#each names as name (name)}
      <button type="button" data-name={name} onmousedown={keepFocus} onclick={() => onchoose(name)}>
        <NamePicture {name} />
        <span><code>{name}</code> {text.name[name]}</span>
      </button>
    {/each}
  </div>
{/snippet}

{#if !isFolded}
  <p class="note">{text.names}</p>
  {@render list(COMMON)}
{/if}
<details>
  <summary class="note">{isFolded ? text.names : text.moreNames}</summary>
  {@render list(isFolded ? [...COMMON, ...RARER] : RARER)}
  <p class="note">{text.shading}</p>
  <dl>
    {#each SIGNS as [signs, meaning] (signs)}
      <dt><code>{signs}</code></dt>
      <dd>{meaning}</dd>
    {/each}
  </dl>
</details>

<style>
  p {
    margin: 0;
  }

  .list {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 13rem), 1fr));
    margin: 2px calc(-1 * var(--space-1));
  }

  button {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-1);
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: var(--muted);
    font-size: var(--text-small);
    line-height: 1.25;
    text-align: left;
  }

  button:hover {
    background: var(--sunken);
  }

  code {
    display: block;
    color: var(--ink);
    font-size: var(--text-small);
    font-weight: 700;
    font-variant-ligatures: none;
  }

  summary {
    padding-block: var(--space-1);
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-1) var(--space-4);
    margin: var(--space-2) 0 0;
    font-size: var(--text-small);
  }

  dd {
    margin: 0;
    color: var(--muted);
  }
</style>
