<script lang="ts">
  import chessboard from 'virtual:chessboard';
  import lessons from 'virtual:lessons';
  import { PRESETS } from '$lib/features/compare/core/presets.ts';
  import LessonList from '$lib/features/course/ui/LessonList.svelte';
  import { courseText } from '$lib/features/course/words/course.ts';
  import { grouped } from '$lib/i18n/numbers.ts';
  import PageHead from '$lib/site/PageHead.svelte';
  import Prose from '$lib/site/Prose.svelte';
  import { homeText } from '$lib/site/words.ts';
  import ErrorBoundary from '$lib/ui/ErrorBoundary.svelte';
  import { getLanguage, useText } from '$lib/ui/language.ts';
  import { href } from '$lib/ui/navigation/address.ts';
  import Race from '$lib/widgets/Race.svelte';

  const language = getLanguage();
  const text = useText(homeText);
  const course = useText(courseText);
  const [plain, sorted] = chessboard.map(({ backtracks }) => grouped(backtracks));
</script>

<PageHead description={text.lead} />

<div class="hero">
  <div class="words">
    <h1>{text.headline}</h1>
    <p>{text.lead}</p>
  </div>
  <div class="race">
    <ErrorBoundary><Race run="board=6x6&speed=5&step=8" brief autoplay>{text.caption}</Race></ErrorBoundary>
  </div>
  <div class="ways">
    <a class="button primary" href={href(language, `learn/${lessons[language][0].slug}/`)}>{text.begin}</a>
    <a class="button" href={href(language, 'compare/')}>{text.compare}</a>
  </div>
</div>

<Prose>
  <h2>{text.gapTitle}</h2>
  <p>{text.gap(plain, sorted)} <a href={href(language, 'compare/', PRESETS.chess)}>{text.watch}</a></p>
  <h2>{course.title}</h2>
  <LessonList />
</Prose>

<style>
  .hero {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: 46rem;
    margin-inline: auto;
  }

  h1 {
    margin: 1rem 0 0.4rem;
    font-size: clamp(1.6rem, 4.4vw, 3.3rem);
    line-height: 1.1;
  }

  .words p {
    margin: 0;
    color: var(--muted);
    font-size: clamp(1rem, 1.5vw, 1.2rem);
  }

  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
    align-content: start;
  }

  .ways a {
    min-height: 2.75rem;
    padding-inline: 1.1rem;
  }

  @media (min-width: 64rem) {
    .hero {
      grid-template-areas: 'words race' 'ways race';
      grid-template-rows: 1.1fr 1fr;
      grid-template-columns: minmax(0, 2fr) minmax(0, 4fr);
      gap: 1.5rem 3.5rem;
      max-width: 74rem;
    }

    .words {
      grid-area: words;
      align-self: end;
    }

    h1 {
      margin-bottom: 1rem;
    }

    .race {
      grid-area: race;
    }

    .ways {
      grid-area: ways;
    }
  }
</style>
