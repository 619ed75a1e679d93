<!-- The course: first the route for the assignment, and then the rest. -->
<script lang="ts">
  import lessons from 'virtual:lessons';
  import { tallies } from '$lib/base/browser.ts';
  import { isDone } from '$lib/base/index.ts';
  import { getLanguage, href, useText } from '$lib/ui/browser.ts';
  import { courseText } from '../../figures/words/course.ts';
  import { isPassed } from '../../stages/stages.ts';

  const language = getLanguage();
  const text = useText(courseText);
  const course = lessons[language].filter(({ minutes }) => minutes);
</script>

{#snippet list(isOnRoute: boolean)}
  <ol>
    {#each course.filter(({ route }) => !!route === isOnRoute) as lesson (lesson.slug)}
      {const { slug, title, summary, minutes, stage, route } = lesson}
      <li class={{ stage }}>
        <div class="note">
          {text.label(lesson)} · {text.minutes(minutes ?? 0)}{route === 'branch' ? ` · ${text.branch}` : ''}
        </div>
        <a href={href(language, `learn/${slug}/`)}>{title}</a>
        {#if stage ? isPassed(tallies.value, stage) : isDone(tallies.value, slug)}
          <span class="done" data-done={slug}>✓ {text.done}</span>
        {/if}
        <p>{summary}</p>
      </li>
    {/each}
  </ol>
{/snippet}

<h2 id="assignment">{text.route}</h2>
<p>{text.routeLead}</p>
{@render list(true)}
<h2>{text.further}</h2>
{@render list(false)}

<style>
  ol {
    padding: 0;
    list-style: none;
  }

  li {
    margin-block: var(--space-4);
    line-height: 1.5;
  }

  .stage {
    padding-left: var(--space-4);
    border-left: 3px solid var(--path);
  }

  a {
    margin-right: 0.5em;
    font-weight: 600;
  }

  .done {
    margin-left: 0.5em;
    padding: 0.05em 0.5em;
    border-radius: 1em;
    background: var(--ink);
    color: var(--paper);
    font-size: var(--text-small);
    white-space: nowrap;
  }

  p {
    margin: 0;
    color: var(--muted);
    font-size: var(--text-normal);
  }
</style>
