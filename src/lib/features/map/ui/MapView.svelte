<!-- The viewer, with whatever its worker has to say. -->
<script lang="ts">
  import type { Square } from '$lib/engine/board/board.ts';
  import type { Puzzle } from '$lib/engine/solve/verdict.ts';
  import type { Job } from '$lib/tasks/job.svelte.ts';
  import { writeSize } from '$lib/text/input.ts';
  import JobStatus from '$lib/ui/controls/JobStatus.svelte';
  import { useText } from '$lib/ui/language.ts';
  import type { TourMap } from '../core/tour-map.ts';
  import { mapText } from '../words.ts';
  import TourViewer from './TourViewer.svelte';

  interface Props {
    puzzle: Puzzle;
    job: Job<Puzzle, TourMap>;
    alone?: boolean;
    onpick?: (square: Square) => void;
  }

  let { puzzle, job, alone, onpick }: Props = $props();

  const text = useText(mapText);
  // While only the start changes, the last tour stays up, so that the map does not blink.
  const stays = $derived(
    job.status === 'working' && job.last && writeSize(job.last.question) === writeSize(puzzle),
  );
  const tour = $derived(stays && job.last ? job.last.answer : job.answer);
</script>

{#key writeSize(puzzle)}
  <TourViewer {puzzle} {tour} {alone} {onpick}><JobStatus {job} label={text.building} /></TourViewer>
{/key}
