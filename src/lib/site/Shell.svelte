<!-- What surrounds every page of one language. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { page } from '$app/state';
  import { LANGUAGE_TAGS, type Language } from '$lib/base/index.ts';
  import { Link, pagePathOf, setLanguage, setPlace } from '$lib/ui/browser.ts';
  import Header from './Header.svelte';
  import SingleFileLink from './SingleFileLink.svelte';
  import ThemeButton from './ThemeButton.svelte';
  import { TOOL_PATHS, type Tool } from './tools.ts';
  import { siteText } from './words.ts';

  let { language, children }: { language: Language; children: Snippet } = $props();

  const text = siteText[setLanguage(untrack(() => language))];
  const place = $state({ query: '' });
  setPlace(place);

  let hydrated = $state(false);

  $effect(() => {
    document.documentElement.lang = LANGUAGE_TAGS[language];
    hydrated = true;
  });
</script>

<div class="shell" data-hydrated={hydrated || undefined}>
  <a class="skip" href="#content">{text.skip}</a>
  <Header />
  <main id="content">{@render children()}</main>
  <footer class="note">
    <!-- The home page ends with these very links. -->
    {#if pagePathOf(page) !== ''}
      <nav aria-label={text.more}>
        {#each Object.entries(TOOL_PATHS) as [tool, path] (tool)}
          <Link to={path}>{text.tools[tool as Tool]}</Link>
        {/each}
      </nav>
    {/if}
    {text.name} · {text.footer}
    <SingleFileLink label={text.singleFile} />
    <div class="theme"><ThemeButton /></div>
  </footer>
</div>

<style>
  .shell {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
  }

  main {
    flex: 1;
    width: 100%;
    max-width: 110rem;
    margin-inline: auto;
    padding: var(--space-2) var(--gutter) 2rem;
  }

  footer {
    padding: var(--space-4) var(--gutter);
    border-top: 1px solid var(--rule);
    text-align: center;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0 min(4vw, var(--space-5));
    justify-content: center;
    margin-bottom: var(--space-1);
  }

  nav :global(a) {
    padding-block: var(--space-1);
  }

  /* Only on a phone, where the header has no room for it. */
  .theme {
    display: grid;
    justify-content: center;
  }

  @media (width > 30rem) {
    .theme {
      display: none;
    }
  }

  @media print {
    footer,
    .skip {
      display: none;
    }
  }

  .skip {
    position: absolute;
    z-index: 9;
    padding: var(--space-2) var(--space-4);
    background: var(--raised);
  }

  .skip:not(:focus) {
    transform: translateY(-100%);
  }
</style>
