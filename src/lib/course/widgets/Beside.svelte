<!-- Paragraphs that discuss one figure, which is among them. On a wide screen it stays in view at their side. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="prose">{@render children()}</div>

<style>
  @media screen and (min-width: 64rem) {
    /* The text keeps the column's left edge, and the figure reaches into the right margin. */
    :global(article) > div.prose {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 27rem));
      max-width: none;
      padding-left: calc((100% - var(--column)) / 2);
      /* The last row takes up whatever height the figure has to spare. */
      grid-template-rows: repeat(40, auto) 1fr;
      column-gap: var(--space-6);
      margin-block: var(--space-4) var(--space-5);
    }

    div > :global(*) {
      grid-column: 1;
      width: 100%;
    }

    /* Margins do not collapse in a grid. */
    div > :global(:is(p, ul, ol, pre, table, div)) {
      margin-block: 0 1em;
    }

    div > :global(figure:first-of-type) {
      position: sticky;
      top: var(--sticky-top);
      grid-area: 1 / 2 / -1;
      align-self: start;
      margin-block: 0;
    }

    /* What is sticky would otherwise trap the presenter under the page's other layers. */
    div > :global(figure.presented:first-of-type) {
      position: static;
    }
  }
</style>
