<!-- One calm column of text, with a wider track for the figures that need it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { lang, children }: { lang?: string; children: Snippet } = $props();
</script>

<article {lang}>{@render children()}</article>

<style>
  article {
    font-size: clamp(1.0625rem, 1rem + 0.2vw, 1.125rem);
    line-height: 1.65;
  }

  article:lang(zh) {
    line-height: 1.8;
  }

  article :global {
    & > *,
    & > figure,
    & > div {
      max-width: var(--column);
      margin-inline: auto !important;
    }

    & > figure.wide {
      max-width: var(--wide);
    }

    & > h1 {
      margin-block: 2.25rem 0.75rem;
      font-size: clamp(1.9rem, 5vw, 2.6rem);
    }

    & > h2 {
      margin-block: 2.75rem 0.5rem;
      font-size: 1.5rem;
    }

    & > pre {
      padding: 0.9rem clamp(0.5rem, 2.5vw, 1rem);
      overflow-x: auto;
      border-radius: var(--radius);
      font-size: clamp(0.72rem, 3.4vw, 0.85rem);
      line-height: 1.55;
    }

    :is(p, li, td) > code {
      padding: 0.1em 0.3em;
      border-radius: 0.25em;
      background: var(--sunken);
      font-size: 0.88em;
    }

    & > table {
      width: 100%;
      margin-block: 1.25rem;
      font-size: 0.95rem;
    }

    & > table :is(th, td) {
      padding: 0.3rem 0.4rem;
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
      padding: 0.1rem 1.1rem;
      border-left: 4px solid var(--degree);
    }

    math[display='block'] {
      max-width: 100%;
      padding-block: 0.4em;
      overflow-x: auto;
      font-size: 1.15em;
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
