<!-- Previous and next, and the next on the assignment's route if that skips ahead. -->
<script lang="ts">
  import lessons from 'virtual:lessons';
  import { getLanguage, href, useText } from '$lib/ui/browser.ts';
  import { courseText } from '../../figures/words/course.ts';

  let { slug }: { slug: string } = $props();

  const language = getLanguage();
  const text = useText(courseText);
  const index = $derived(lessons[language].findIndex((lesson) => lesson.slug === slug));
  const later = $derived(lessons[language].slice(index + 1));
  const onRoute = $derived(lessons[language][index].route && later.find(({ route }) => route === 'main'));
  const steps = $derived([
    { rel: 'prev', word: `← ${text.previous}`, lesson: lessons[language][index - 1] },
    { rel: 'next', word: `${text.next} →`, lesson: lessons[language][index + 1] },
  ]);
</script>

<nav aria-label={text.title}>
  {#each steps as { rel, word, lesson } (rel)}
    {#if lesson}
      <a {rel} class={rel} href={href(language, `learn/${lesson.slug}/`)}>
        <span class="note">{word}</span>{lesson.title}
      </a>
    {/if}
  {/each}
  {#if onRoute && onRoute !== later[0]}
    <a class="next" data-on-route href={href(language, `learn/${onRoute.slug}/`)}>
      <span class="note">{text.onRoute} →</span>{onRoute.title}
    </a>
  {/if}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-4);
    margin-top: var(--space-6);
    padding-top: var(--space-4);
    border-top: 1px solid var(--rule);
  }

  a {
    display: grid;
    align-content: start;
    font-weight: 600;
    line-height: 1.4;
    text-decoration: none;
  }

  .next {
    grid-column: 2;
    text-align: right;
  }

  .note {
    font-weight: 400;
  }
</style>
