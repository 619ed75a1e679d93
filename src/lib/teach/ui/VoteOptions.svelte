<!-- What the class votes between, lettered and large enough for the back row. -->
<script lang="ts">
  import { useText } from '$lib/ui/browser.ts';
  import { optionLetter } from '../scenes.ts';
  import { teachText } from '../words/page.ts';

  /** `right` is given once the answer is out. */
  let { options, right }: { options: readonly string[]; right?: number } = $props();

  const text = useText(teachText);
</script>

<ol aria-label={text.vote}>
  {#each options as option, i (i)}
    <li class={{ right: i === right, wrong: right !== undefined && i !== right }} data-option>
      <b>{optionLetter(i)}</b>
      {option}
      {#if i === right}
        <svg viewBox="0 0 24 24" role="img" aria-label={text.rightOption}><path d="M6 12.5l4 4 8-9" /></svg>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: var(--space-2);
    justify-content: center;
    margin: 0;
    padding: 0;
    font-size: var(--text-large);
    line-height: 1.45;
    list-style: none;
  }

  li {
    position: relative;
    min-width: 4.5rem;
    padding-right: 0.75em;
    border: 0.08em solid var(--ink);
    border-radius: var(--radius);
    white-space: nowrap;
  }

  b {
    display: inline-block;
    width: 1.5em;
    margin-right: 0.25em;
    border-right: inherit;
    text-align: center;
  }

  .right {
    background: var(--ink);
    color: var(--paper);
  }

  .right b {
    border-color: var(--paper);
  }

  .wrong {
    border-color: var(--rule);
    color: var(--muted);
  }

  /* On the corner, so that no option moves when it appears. */
  svg {
    position: absolute;
    top: -0.2em;
    right: -0.45em;
    width: 1.1em;
    border: 0.08em solid var(--ink);
    border-radius: 50%;
    background: var(--paper);
    fill: none;
    stroke: var(--ink);
    stroke-width: 3.5;
  }
</style>
