<!-- Paragraphs that discuss one figure, which is among them. On a wide screen it stays in view at their side. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();

  function measureFigure(beside: HTMLElement): () => void {
    const figure = beside.querySelector<HTMLElement>(':scope > figure');
    const observer = new ResizeObserver(([{ contentRect }]) =>
      figure?.style.setProperty('--figure-height', `${contentRect.height}px`),
    );
    if (figure) observer.observe(figure);
    return () => observer.disconnect();
  }
</script>

<div class="prose" {@attach measureFigure}>{@render children()}</div>

<style>
  @media screen and (min-width: 64rem) {
    /* The text keeps the column's left edge, and the figure reaches into the right margin. */
    :global(article) > div.prose {
      display: grid;
      grid-template-columns: minmax(0, 27rem) minmax(0, 32rem);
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
      /* One that outgrows the window, as when its fold opens, keeps its controls in view. */
      top: min(var(--sticky-top), 100dvh - var(--figure-height, 0px));
      grid-area: 1 / 2 / -1;
      align-self: start;
      margin-block: 0;
    }

    div > :global(figure:first-of-type:not(.wide)) {
      max-width: 27rem;
      margin-left: 0 !important;
    }

    /* What is sticky would otherwise trap the presenter under the page's other layers. */
    div > :global(figure.presented:first-of-type) {
      position: static;
    }
  }
</style>
