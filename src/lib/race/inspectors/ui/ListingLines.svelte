<!-- Code to read. A line that is too long wraps under its own indent, so that nothing scrolls sideways. -->
<script lang="ts">
  import type { ListingLine } from '../listing.ts';

  let { lines }: { lines: readonly ListingLine[] } = $props();
</script>

<code>
  {#each lines as { pieces }, i (i)}
    <span class="line" style:--indent="{(pieces[0]?.[0].search(/\S|$/) ?? 0) + 3}ch">
      {#each pieces as [piece, kind], j (j)}<span style:color={kind && `var(--code-token-${kind})`}>
          {piece}
        </span>{/each}
    </span>
  {/each}
</code>

<style>
  code {
    display: grid;
    padding-block: var(--space-2);
    border-radius: var(--radius);
    background: var(--code-background);
    font-size: var(--text-code);
    line-height: 1.5;
  }

  .line {
    min-height: 1.5em;
    padding-left: calc(var(--space-inset) + var(--indent));
    text-indent: calc(-1 * var(--indent));
    white-space: pre-wrap;
  }

  :global([data-presenting]) code {
    max-height: var(--listing-height, 80dvh);
    overflow-y: auto;
  }
</style>
