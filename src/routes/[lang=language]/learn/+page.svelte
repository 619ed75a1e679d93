<script lang="ts">
  import lessons from 'virtual:lessons';
  import { LessonList, ResetProgress, TransferProgress } from '$lib/course/browser.ts';
  import { courseText } from '$lib/course/index.ts';
  import PageHead from '$lib/site/PageHead.svelte';
  import Prose from '$lib/site/Prose.svelte';
  import { getLanguage, Link, useText } from '$lib/ui/browser.ts';

  const text = useText(courseText);
  const appendices = lessons[getLanguage()].filter(({ minutes }) => minutes === null);
</script>

<PageHead title={text.title} description={text.description} />

<Prose>
  <h1>{text.title}</h1>
  <p>{text.description}</p>
  <LessonList />
  <p class="note">{text.kept}</p>
  <div class="stack">
    <TransferProgress />
    <ResetProgress />
  </div>
  <h2>{text.more}</h2>
  <ul>
    <li><Link to="practice/">{text.practice}</Link> <span class="note">{text.practiceSummary}</span></li>
    {#each appendices as { slug, title, summary } (slug)}
      <li><Link to="learn/{slug}/">{title}</Link> <span class="note">{summary}</span></li>
    {/each}
  </ul>
</Prose>
