<script lang="ts">
  import { LessonSteps } from '$lib/course/browser.ts';
  import { setLessonSlug } from '$lib/base/browser.ts';
  import { LANGUAGE_TAGS } from '$lib/base/index.ts';
  import LessonBar from '$lib/site/LessonBar.svelte';
  import PageHead from '$lib/site/PageHead.svelte';
  import Prose from '$lib/site/Prose.svelte';
  import { readingPlace, returnTo, type ReadingPlace } from '$lib/site/reading-place.ts';
  import type { PageProps, Snapshot } from './$types';

  let { data }: PageProps = $props();

  const { title, summary, slug, language } = $derived(data.lesson);
  setLessonSlug(() => slug);

  // Kit keeps only the scroll in pixels, and after a reload the folds above are shut again.
  export const snapshot: Snapshot<ReadingPlace | null> = { capture: readingPlace, restore: returnTo };
</script>

<PageHead {title} description={summary} />

{#key slug}<LessonBar lesson={data.lesson} sections={data.sections} />{/key}

<Prose lang={LANGUAGE_TAGS[language]}>
  <h1>{title}</h1>
  <data.Body />
  <LessonSteps {slug} />
</Prose>

<style>
  h1 {
    margin-top: var(--space-4);
  }
</style>
