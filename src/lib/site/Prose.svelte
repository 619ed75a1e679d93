<!-- One calm column of text, with a wider track for the figures that need it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { lang, children }: { lang?: string; children: Snippet } = $props();
</script>

<article class="prose" {lang}>{@render children()}</article>

<style>
  article {
    font-size: var(--text-prose);
    line-height: 1.65;
  }

  article:lang(zh) {
    line-height: 1.8;
  }

  /* A fold, and the text beside a figure, are prose too. */
  :global(.prose) :global {
    & > *,
    & > figure,
    & > div {
      max-width: var(--column);
      margin-inline: auto !important;
    }

    & > figure.wide {
      max-width: var(--wide);
    }

    & > h2 {
      margin-block: var(--space-6) var(--space-2);
      font-size: var(--text-heading);
    }

    :is(h2, :focus-visible) {
      scroll-margin-top: var(--sticky-top);
    }

    & > .listing {
      margin-block: var(--space-3);
    }

    .listing pre {
      margin: 0;
    }

    & > pre,
    .listing pre {
      padding: var(--space-4) var(--space-inset);
      overflow-x: auto;
      border-radius: var(--radius);
      font-size: var(--text-code);
      line-height: 1.55;
    }

    :is(p, li, td, span[data-for]) > code {
      padding: 0.1em 0.25em;
      border-radius: 0.25em;
      background: var(--sunken);
      font-size: 0.875em;
    }

    & > table {
      width: 100%;
      margin-block: var(--space-4);
      font-size: var(--text-normal);
    }

    & > table :is(th, td) {
      padding: var(--space-1) var(--space-2);
      border-bottom: 1px solid var(--rule);
    }

    /* Chinese may break anywhere, so a column of short labels would get one character a line. */
    & > table :is(th, td):first-child:lang(zh) {
      min-width: 3em;
    }

    & > table th:not([align]) {
      text-align: left;
    }

    & > blockquote {
      padding: 2px var(--space-4);
      border-left: 4px solid var(--degree);
    }

    math[display='block'] {
      max-width: 100%;
      padding-block: 0.5em;
      overflow-x: auto;
      font-size: 1.125em;
    }

    & > .katex {
      display: block;
    }

    b.backtrack {
      color: var(--red);
    }

    b.degree {
      color: var(--degree);
    }

    b.path {
      color: var(--path);
    }
  }
</style>
