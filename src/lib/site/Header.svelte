<script lang="ts">
  import { page } from '$app/state';
  import { LANGUAGE_TAGS } from '$lib/base/index.ts';
  import { getLanguage, getPlace, href, KnightShape, pagePathOf, useText } from '$lib/ui/browser.ts';
  import { watchScrolledPast } from './scrolled-past.ts';
  import ThemeButton from './ThemeButton.svelte';
  import { siteText } from './words.ts';

  const language = getLanguage();
  const other = language === 'en' ? 'zh' : 'en';
  const text = useText(siteText);
  const place = getPlace();
  const path = $derived(pagePathOf(page));

  let isAway = $state(false);
  // In a lesson the switch stays in reach, so that it can keep the reader's place.
  const isInBar = $derived('slug' in page.params && isAway);
</script>

<header>
  <a class="name" href={href(language)} aria-label={text.name}>
    <svg viewBox="-50 -50 100 100" aria-hidden="true"><circle r="50" /><KnightShape /></svg>
    <span>{text.name}</span>
  </a>
  <nav aria-label={text.menu}>
    {#each Object.entries(text.pages) as [folder, name] (folder)}
      <a
        href={href(language, `${folder}/`)}
        aria-current={path.startsWith(`${folder}/`) ? 'page' : undefined}
      >
        {name}
      </a>
    {/each}
  </nav>
  <a
    class={['language', { isInBar }]}
    href={href(other, path, place.query)}
    lang={LANGUAGE_TAGS[other]}
    hreflang={LANGUAGE_TAGS[other]}
    data-sveltekit-noscroll
  >
    {siteText[other].languageName}
  </a>
  <span class="theme"><ThemeButton /></span>
</header>
<div class="end" {@attach watchScrolledPast((isPast) => (isAway = isPast))}></div>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    align-items: center;
    padding: var(--space-1) var(--gutter);
    border-bottom: 1px solid var(--rule);
    font-size: var(--text-small);
  }

  a {
    padding-block: var(--space-2);
    color: inherit;
    text-decoration: none;
    white-space: nowrap;
  }

  .name {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    margin-right: auto;
    font: 700 var(--text-normal)/1.3 var(--serif);
  }

  svg {
    width: 1.6rem;
    fill: var(--paper);
  }

  circle {
    fill: var(--path);
  }

  nav {
    display: flex;
    gap: 0 var(--space-4);
    margin-right: var(--space-3);
  }

  nav a,
  .language {
    color: var(--muted);
  }

  a:hover,
  nav [aria-current] {
    color: var(--ink);
  }

  nav [aria-current] {
    background: linear-gradient(var(--ink), var(--ink)) bottom / 100% 2px no-repeat;
  }

  /* At the right end of LessonBar. */
  .isInBar {
    position: fixed;
    top: 0;
    right: max(0px, (100% - var(--column)) / 2 - var(--gutter));
    z-index: 8;
    padding: 0 var(--gutter);
    outline-offset: -4px;
    line-height: var(--bar-height);
  }

  @media print {
    header {
      display: none;
    }
  }

  @media (max-width: 40rem) {
    header {
      gap: 0 var(--space-2);
      padding-block: 2px;
      font-size: var(--text-small);
    }

    .name span {
      display: none;
    }

    nav {
      gap: 0 3vw;
      margin-right: auto;
    }
  }

  /* The menu needs the whole line, so the footer has the theme. */
  @media (max-width: 30rem) {
    .theme {
      display: none;
    }

    nav {
      flex: 1;
      gap: 0;
      justify-content: space-evenly;
    }

    nav:lang(en) {
      font-size: clamp(var(--text-tiny), 3.4vw, var(--text-small));
    }

    header {
      column-gap: 0;
    }
  }
</style>
