<!-- Which common search produces a tour, and what its counters read. -->
<script lang="ts">
  import type { Size } from '$lib/engine/board/board.ts';
  import JobStatus from '$lib/ui/controls/JobStatus.svelte';
  import { getLanguage, useText } from '$lib/ui/language.ts';
  import { wordOrigin } from '../words/diagnosis.ts';
  import { checkPageText } from '../words/page.ts';
  import { originJob } from './diagnosis-job.ts';

  let { size, path }: { size: Size; path: Int32Array } = $props();

  const [text, language] = [useText(checkPageText), getLanguage()];
  const job = originJob(() => ({ size, path: [...path] }));
</script>

<div data-origin={job.answer?.verdict} {@attach job.whenSeen}>
  <JobStatus {job} label={text.searching} />
  {#each job.answer ? wordOrigin(job.answer, language) : [] as line (line)}<p>{line}</p>{/each}
</div>

<style>
  div {
    display: grid;
    gap: 0.4rem;
    min-height: 3rem;
  }
</style>
