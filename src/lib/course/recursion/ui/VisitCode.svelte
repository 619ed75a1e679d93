<!-- The function `visit`, with the line that has just run lit. -->
<script lang="ts">
  import { useText } from '$lib/ui/browser.ts';
  import { LINE_OF, type LineEvent } from '../run.ts';
  import { visitLines, type VisitLanguage } from '../source.ts';
  import { recursionText } from '../words.ts';
  import { PROGRAMS } from './programs.ts';

  let { event, language }: { event: LineEvent; language: VisitLanguage } = $props();

  const text = useText(recursionText);
  const lines = $derived(visitLines(PROGRAMS[language].source));
</script>

<div role="group" aria-label={text.code}>
  <code lang="en">
    {#each lines as { pieces, line }, i (i)}
      <span
        class={['line', { undo: event === 'undo' }]}
        aria-current={line === LINE_OF[event] ? 'step' : undefined}
      >
        {#each pieces as piece, j (j)}<span class={piece.kind}>{piece.text}</span>{/each}
      </span>
    {/each}
  </code>
</div>

<style>
  div {
    height: 100%;
    border-radius: var(--radius);
    background: var(--code-background);
    container-type: inline-size;
  }

  /* The longest line has 43 characters, and never wraps or scrolls. Both languages get the room of C's 15 lines. */
  code {
    display: grid;
    grid-template-rows: repeat(15, 1fr);
    padding-block: 0.5em;
    font-size: min(var(--code-size, 0.875rem), 3.6cqw);
    line-height: var(--code-leading, 1.3);
  }

  .line {
    padding-left: 0.5em;
    border-left: 4px solid transparent;
    white-space: pre;
  }

  .keyword {
    color: var(--code-token-keyword);
  }

  .function {
    color: var(--code-token-function);
  }

  [aria-current] {
    border-color: var(--path);
    background: var(--path-soft);
  }

  [aria-current].undo {
    border-left: 4px dashed var(--red);
    background: var(--red-soft);
  }
</style>
