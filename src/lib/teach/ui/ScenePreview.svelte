<!-- A small picture of a beat, for the plan. -->
<script lang="ts">
  import { laneAt } from '$lib/engine/index.ts';
  import { PuzzleBoard, SLOTS } from '$lib/race/browser.ts';
  import { TreeDrawing, VisitCode } from '$lib/course/browser.ts';
  import { SEARCH_COLOURS } from '$lib/ui/browser.ts';
  import { linesOf, queensLaneOf, searchOf, treeOf } from '../beat.ts';
  import type { Beat } from '../scenes.ts';
  import BareBoard from './BareBoard.svelte';
  import LessonChart from './LessonChart.svelte';
  import SlideListing from './SlideListing.svelte';
  import WholePreview from './WholePreview.svelte';

  let { beat }: { beat: Beat } = $props();

  const { settings, step } = $derived(searchOf(beat));
  // A bare board shows a path, whichever search made it.
  const colour = $derived(beat.picture === 'board' ? undefined : SEARCH_COLOURS[settings.strategy]);
</script>

{#if beat.picture === 'chart'}
  <LessonChart />
{:else if beat.listing}
  <div class="sized"><SlideListing name={beat.listing} /></div>
{:else if beat.picture === 'code'}
  <div><VisitCode event={linesOf(beat).states[step].event} language="c" /></div>
{:else if beat.picture === 'tree'}
  {const tree = $derived(treeOf(beat))}
  <span data-colour={colour}><TreeDrawing {tree} step={Math.min(step, tree.lastStep)} /></span>
{:else if beat.picture === 'whole'}
  <WholePreview {settings} />
{:else if beat.picture === 'queens'}
  {const lane = $derived(queensLaneOf(beat))}
  <span data-colour={SLOTS.colourOf(lane.settings)}>
    <PuzzleBoard puzzle={lane.settings.puzzle} path={lane.frame.path} />
  </span>
{:else}
  <span data-colour={colour}><BareBoard lane={laneAt(settings, step)} marks={beat.marks} /></span>
{/if}

<style>
  span {
    display: contents;
  }

  /* A browser with a least font size cannot set the code this small. */
  div {
    max-height: 8em;
    overflow: hidden;
  }

  .sized {
    container-type: size;
    aspect-ratio: 1;
    max-height: none;
  }
</style>
