<!-- A short function, with the line that has just run lit. Its few words are coloured here, with no highlighter. -->
<script lang="ts">
  import type { SteppedLine } from '../source.ts';

  interface Props {
    label: string;
    lines: readonly SteppedLine[];
    lit: number | null;
    isUndo?: boolean;
    /** The lines and characters to leave room for. The type shrinks, so that nothing wraps or scrolls. */
    rows: number;
    columns: number;
  }

  let { label, lines, lit, isUndo = false, rows, columns }: Props = $props();

  const KEYWORD = /^(def|static|void|boolean|int|if|not|for|in|continue|return|true|false)$/i;
  const FUNCTION = /^(visit|down|is_?free|range|printf?)$/i;

  /** Words, and what is between them. A string is one piece. */
  const piecesOf = (text: string): string[] => text.match(/"[^"]*"|\w+|[^\w"]+/g) ?? [];
</script>

<div role="group" aria-label={label} style:--rows={rows} style:--columns={columns}>
  <code lang="en">
    {#each lines as { text, line }, i (i)}
      <span
        class={['line', { undo: isUndo }]}
        aria-current={line !== null && line === lit ? 'step' : undefined}
      >
        {#each piecesOf(text) as piece, j (j)}<span
            class={{ keyword: KEYWORD.test(piece), function: FUNCTION.test(piece) }}
          >
            {piece}
          </span>{/each}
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

  code {
    display: grid;
    grid-template-rows: repeat(var(--rows), 1fr);
    padding-block: 0.5em;
    font-size: min(var(--code-size, 0.875rem), 155cqw / var(--columns));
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
