<script lang="ts">
  import lessons from 'virtual:lessons';
  import Doors from '$lib/site/home/ui/Doors.svelte';
  import RaceView from '$lib/site/home/ui/RaceView.svelte';
  import { homeText } from '$lib/site/home/words.ts';
  import HomeHead from '$lib/site/HomeHead.svelte';
  import { siteText } from '$lib/site/words.ts';
  import { ErrorBoundary, getLanguage, href, useText } from '$lib/ui/browser.ts';

  const language = getLanguage();
  const text = useText(homeText);
</script>

<HomeHead {language} />

<div class="hero">
  <div class="words">
    <span class="name">{siteText[language].name}</span>
    <h1>{text.headline}</h1>
    <p>{text.lead}</p>
  </div>
  <div class="race"><ErrorBoundary><RaceView /></ErrorBoundary></div>
  <div class="begin row">
    <a class="button primary" href={href(language, `learn/${lessons[language][0].slug}/`)}>{text.begin}</a>
    <a class="button" href={href(language, 'learn/#assignment')}>{text.assignment}</a>
  </div>
</div>

<Doors />

<style>
  .hero {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    max-width: 46rem;
    margin-inline: auto;
  }

  /* The header has no room for the name on a phone. */
  .name {
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 600;
  }

  @media (width > 40rem) {
    .name {
      display: none;
    }

    .hero {
      margin-top: var(--space-4);
    }
  }

  h1 {
    margin: 0 0 var(--space-1);
    font-size: var(--text-hero);
    line-height: 1.1;
  }

  h1:lang(zh) {
    font-size: max(var(--text-heading), 0.75 * var(--text-hero));
    line-height: 1.3;
    word-break: keep-all;
  }

  p {
    margin: 0;
    color: var(--muted);
    font-size: var(--text-fluid);
  }

  a {
    flex: 1 1 auto;
    min-height: 2.75rem;
    padding-inline: var(--space-4);
  }

  @media (min-width: 64rem) {
    .hero {
      grid-template-areas: 'words race' 'begin race';
      grid-template-rows: 1.2fr 1fr;
      grid-template-columns: minmax(0, 3fr) minmax(0, 7fr);
      gap: var(--space-5) var(--space-6);
      max-width: 78rem;
    }

    .words {
      grid-area: words;
      align-self: end;
    }

    h1 {
      margin-bottom: var(--space-4);
    }

    .race {
      grid-area: race;
    }

    .begin {
      grid-area: begin;
      place-self: start;
    }
  }
</style>
