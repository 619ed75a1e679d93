<script lang="ts">
  import type { Puzzle } from '$lib/engine/solve/verdict.ts';
  import type { TourMap } from '$lib/features/map/core/tour-map.ts';
  import { posterOf } from '$lib/features/map/ui/poster.ts';
  import { writeSize } from '$lib/text/input.ts';
  import JobStatus from '$lib/ui/controls/JobStatus.svelte';
  import RetryNotice from '$lib/ui/controls/RetryNotice.svelte';
  import { download } from '$lib/ui/files.ts';
  import { useText } from '$lib/ui/language.ts';
  import { encodePng } from '$lib/ui/pictures/encode-png.ts';
  import { controlText } from '$lib/ui/words/controls.ts';
  import { solveText } from '../words/page.ts';
  import { tourFileJob, type FileRequest } from './tour-file-job.ts';

  let { puzzle, tour }: { puzzle: Puzzle; tour: TourMap | null } = $props();

  const text = useText(solveText);
  const label = useText(controlText).download;
  let request: FileRequest | null = $state.raw(null);
  let picture: 'drawing' | 'failed' | null = $state(null);
  const job = tourFileJob(() => request);

  const nameOf = (solved: Puzzle, extension: string): string =>
    `tour-${writeSize(solved)}-from-${solved.start.join('-')}${solved.closed ? '-closed' : ''}.${extension}`;

  function write(format: FileRequest['format']): void {
    request = { puzzle, format };
    job.retry();
  }

  $effect(() => {
    if (!request || !job.answer) return;
    download(nameOf(request.puzzle, request.format), job.answer);
    request = null;
  });

  async function draw(): Promise<void> {
    if (!tour || picture === 'drawing') return;
    picture = 'drawing';
    try {
      download(nameOf(tour.puzzle, 'png'), await encodePng(await posterOf(tour)));
      picture = null;
    } catch {
      picture = 'failed';
    }
  }
</script>

<div role="group" aria-label={label} {@attach job.whenSeen}>
  <JobStatus {job} label={text.writing} />
  {#if picture === 'drawing'}<span role="status">{text.writing}…</span>{/if}
  {#if picture === 'failed'}<RetryNotice onretry={draw} />{/if}
  <span class="note" aria-hidden="true">{label}</span>
  <button type="button" class="button small" onclick={() => write('txt')}>{text.asText}</button>
  <button type="button" class="button small" onclick={() => write('csv')}>CSV</button>
  <button type="button" class="button small" aria-disabled={!tour} onclick={draw}>PNG</button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    align-items: center;
    font-size: 0.85rem;
  }
</style>
