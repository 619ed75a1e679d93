<!-- An exact count, or the refusal of one that is beyond reach. -->
<script lang="ts">
  import { reasonAgainst, type Coordinates } from '$lib/engine/index.ts';
  import { publishedCount } from '../published.ts';
  import { solvePath } from '../../solve/solve-path.ts';
  import { solveText } from '../../solve/words/page.ts';
  import { grouped, sizeName, squareName, wordReason } from '$lib/base/index.ts';
  import { getFigure, getLanguage, Link, Notice, TaskProgress, useText } from '$lib/ui/browser.ts';
  import { requestFor, type Counting } from '../address.ts';
  import { hasOnlyTotal } from '../count-request.ts';
  import { countText } from '../words/count.ts';
  import { obstacleTo } from '../words/obstacle.ts';
  import { toursText } from '../words/page.ts';
  import CountBoard from './CountBoard.svelte';
  import CountTable from './CountTable.svelte';
  import { liveCount } from './answers.ts';

  let { counting: asked, onstart }: { counting: Counting; onstart: (start: Coordinates) => void } = $props();

  const [language, figure] = [getLanguage(), getFigure()];
  const Counts = figure ? CountBoard : CountTable;
  const text = useText(toursText);
  const { fromStart } = useText(countText);
  const { seeWhy } = useText(solveText);
  const obstacle = $derived(obstacleTo(requestFor(asked), language));
  const totalInstead = $derived(hasOnlyTotal(requestFor(asked)));
  const counting: Counting = $derived(totalInstead ? { ...asked, count: 'all' } : asked);
  const request = $derived(requestFor(counting));
  const task = liveCount(() => (obstacle && !totalInstead ? null : request));
  const { answer } = $derived(task);
  const published = $derived(publishedCount(request));
  const { start } = $derived(counting);
  const board = $derived(sizeName(counting));
  // A total of 0 is explained from a corner, since a board that has any tour has one from there.
  const isTotal = $derived(counting.count !== 'start' && (!answer?.byStart || answer.tours === '0'));
  const puzzle = $derived({ ...request, start: isTotal ? ([1, 1] as const) : start });
  const reason = $derived(reasonAgainst(puzzle));
</script>

<div class="count stack" {@attach task.whenSeen}>
  {#if totalInstead}<p class="note">{obstacle?.message}</p>{:else if obstacle}<Notice>
      {obstacle.message}
    </Notice>{/if}
  <TaskProgress {task} label={text.counting} long />
  <div class="answer" aria-live="polite">
    <!-- A lesson leaves the adding up to its prose. -->
    {#if answer && !(figure && answer.byStart && answer.tours !== '0')}
      <p class={['total', { long: answer.tours.length > 15 }]} data-tours={answer.tours}>
        {grouped(answer.tours)}
      </p>
      <p>{text.counted[counting.count](board, answer.tours === '1', squareName(start))}</p>
      <p class="note">{text.computed(published?.tours === answer.tours ? published.source : null)}</p>
    {/if}
  </div>
  {#if answer?.byStart && answer.tours !== '0'}
    <Counts counts={answer.byStart} chosen={start} onchoose={onstart} />
    <p aria-live="polite">
      {fromStart(board, answer.byStart[start[0] - 1][start[1] - 1], squareName(start))}
    </p>
  {/if}
  {#if answer && reason && !figure}
    <p class="note">{wordReason(reason, puzzle, language)} <Link to={solvePath(puzzle)}>{seeWhy}</Link></p>
  {/if}
</div>

<style>
  .count {
    min-height: 20rem;
    margin-top: var(--space-3);
  }

  p {
    margin: 0;
    overflow-wrap: anywhere;
    text-align: center;
  }

  .total {
    color: var(--path);
    font-size: min(7.5vw, var(--text-display));
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1.2;
  }

  .long {
    font-size: var(--text-large);
    font-weight: 600;
  }
</style>
