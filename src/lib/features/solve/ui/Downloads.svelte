<script lang="ts">
  import type { Puzzle } from '$lib/engine/solve/verdict.ts';
  import type { TourMap } from '$lib/features/map/core/tour-map.ts';
  import { paintPoster } from '$lib/features/map/ui/poster.ts';
  import { useRunner } from '$lib/tasks/runner.svelte.ts';
  import { runOnPage } from '$lib/tasks/slices.ts';
  import { defineWorker } from '$lib/tasks/task-worker.ts';
  import { writeSize } from '$lib/text/input.ts';
  import TaskProgress from '$lib/ui/controls/TaskProgress.svelte';
  import { download } from '$lib/ui/files.ts';
  import { useText } from '$lib/ui/language.ts';
  import { encodePng } from '$lib/ui/pictures/png.ts';
  import { controlText } from '$lib/ui/words/controls.ts';
  import type { FileRequest, TourFileTasks } from '../tour-file.worker.ts';
  import { solveText } from '../words/page.ts';

  let { puzzle, tour }: { puzzle: Puzzle; tour: TourMap | null } = $props();

  const text = useText(solveText);
  const label = useText(controlText).download;
  const startWorker = defineWorker<TourFileTasks>(() => import('../tour-file.worker.ts?worker&inline'));
  const [writing, drawing] = [useRunner(), useRunner()];

  const nameOf = (solved: Puzzle, extension: string): string =>
    `tour-${writeSize(solved)}-from-${solved.start.join('-')}${solved.closed ? '-closed' : ''}.${extension}`;

  function write(format: FileRequest['format']): void {
    const request = { puzzle, format };
    writing.start(
      ({ signal }) => startWorker(signal).run('writeTour', request),
      (file) => download(nameOf(request.puzzle, format), file),
    );
  }

  function draw(): void {
    const drawn = tour;
    if (!drawn || drawing.status === 'working') return;
    drawing.start(
      async ({ signal }) => encodePng(await runOnPage(paintPoster(drawn), signal), signal),
      (file) => download(nameOf(drawn.puzzle, 'png'), file),
    );
  }
</script>

<div role="group" aria-label={label}>
  <TaskProgress task={writing} label={text.writing} />
  <TaskProgress task={drawing} label={text.writing} />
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
