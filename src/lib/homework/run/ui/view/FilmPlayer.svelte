<!-- Plays an array write by write. Once it is judged, it stops at the fault beside a correct search, or races ours. -->
<script lang="ts">
  import { sum } from 'd3';
  import { untrack } from 'svelte';
  import { coordinatesOf, tourLengthOf, type Shape, type Square } from '$lib/engine/index.ts';
  import { runOnPage, useRunner } from '$lib/base/browser.ts';
  import type { WholeLane } from '$lib/race/index.ts';
  import { Stage, Transport } from '$lib/race/browser.ts';
  import { FailureNotice, SEARCH_COLOURS, useText } from '$lib/ui/browser.ts';
  import { LIFT } from '../../../trace/misstep.ts';
  import type { Candidate } from '../../board/candidates.ts';
  import { FilmSketch } from '../../board/film-sketch.ts';
  import type { Film } from '../../board/film.ts';
  import { Frame, spotFor } from '../../board/frame.ts';
  import type { RunJudgement } from '../../board/judge.ts';
  import type { Lead } from '../../board/lead.ts';
  import { ourPathAt, OURS } from '../../board/race.ts';
  import { guessOrigin } from '../../board/size.ts';
  import type { Spot } from '../../board/view.ts';
  import type { Recording } from '../../record/recording.ts';
  import { runViewText } from '../../words/view.ts';
  import FilmBoard from './FilmBoard.svelte';
  import { FilmPlayback } from './film-playback.svelte.ts';
  import FilmWhole from './FilmWhole.svelte';
  import WriteNote from './WriteNote.svelte';

  interface Props {
    source: string;
    recording: Recording;
    /** A new object whenever the film has grown. The film itself stays the same. */
    watched: { candidate: Candidate; film: Film };
    size: Shape;
    isRunning: boolean;
    judged: RunJudgement | null;
    lead: Lead | null;
    online: (line: number | null) => void;
  }

  let { source, recording, watched, size, isRunning, judged, lead, online }: Props = $props();

  const text = useText(runViewText);
  const { film } = untrack(() => watched);
  const playback = new FilmPlayback(film);

  const last = $derived(lead?.step ?? watched.film.steps);
  // A search that fails ends on an empty board, so its deepest position says more.
  const opening = $derived(lead || isRunning ? last : watched.film.deepestStep);
  $effect.pre(() => {
    const steps = [last, opening] as const;
    untrack(() => playback.show(...steps));
  });

  const still = $derived(watched.film.stillAt(playback.filmStep));
  const event = $derived(playback.step > 0 ? still.event : null);
  $effect(() => online((event !== null && recording.siteOf(event).line) || null));

  const misstep = $derived(judged?.fault ?? judged?.doubt);
  const spotOf = (square: Square): Spot => (judged ? spotFor(judged, coordinatesOf(judged.size, square)) : 0);
  const amiss = $derived.by(() => {
    const square = misstep?.to ?? misstep?.from;
    return judged && square ? spotFor(judged, square) : null;
  });

  /** A knight that goes back and clears nothing leaves no write, so the last picture takes it back by itself. */
  const { path, lifts } = $derived.by(() => {
    const depth = playback.atEnd && lead?.isAfterMark ? lead.path.length : Infinity;
    const left = still.path
      .map((spot, level) => ({ spot, parent: still.path[level - 1] ?? null }))
      .slice(depth);
    return { path: still.path.slice(0, depth), lifts: [...left, ...still.lifts] };
  });

  /** A correct search makes the same moves for as long as they are right. */
  function correctPath(): readonly Spot[] {
    if (!misstep || !playback.atEnd) return still.path;
    const squares = [...(lead?.path ?? [])];
    for (const square of misstep.correct) {
      if (square === LIFT) squares.pop();
      else squares.push(square);
    }
    return squares.map(spotOf);
  }

  const ours = $derived(judged?.race?.ours ?? 0);
  const rival = $derived.by(() => {
    if (misstep?.correct.length) return { name: text.correct, path: correctPath(), placements: null };
    if (!judged || misstep || ours === 0 || ours === judged.placements) return null;
    const placements = Math.min(still.marks, ours);
    return { name: text.ours, path: ourPathAt(judged, placements).map(spotOf), placements };
  });

  const frame = $derived.by(() => {
    const { candidate } = watched;
    const board = judged?.isTurned ? { rows: size.cols, cols: size.rows } : size;
    const origin = judged?.origin ?? guessOrigin(candidate, recording, size);
    return new Frame(board, origin, [
      ...candidate.spots,
      // Two boards side by side need the room.
      ...(rival ? [] : candidate.border),
      ...(amiss === null ? [] : [amiss]),
    ]);
  });

  // A search with a fault is played only as far as that, and needs no picture of the rest.
  const squares = $derived(judged && !lead && !isRunning ? tourLengthOf(judged.size) : 0);
  const found = $derived(judged && !judged.isFirstOnly ? sum(judged.searches, ({ tours }) => tours) : null);
  const sketching = useRunner();
  let sketch: FilmSketch | null = $state.raw(null);
  let pointed: readonly Spot[] | null = $state.raw(null);
  $effect(() => {
    [sketch, pointed] = [null, null];
    const next =
      squares > 0 && film.placements > 0 && film.deepest <= squares && new FilmSketch(film, squares);
    untrack(() =>
      next
        ? sketching.start(
            ({ signal }) => runOnPage(next.read((found ?? 0) > 1), signal),
            () => (sketch = next),
          )
        : sketching.reset(),
    );
  });

  function endingOf({ depth }: FilmSketch): WholeLane['ending'] {
    if (depth === squares && judged?.foundTour) return 'solved';
    return judged?.isCut ? null : depth === 0 ? 'exhausted' : 'stuck';
  }
</script>

<Stage player={playback}>
  <div class={['lanes', { both: rival }]}>
    <div data-film="yours">
      <p>
        <b>{text.yours}</b>
        <span>
          {still.marks < watched.film.placements
            ? text.placementOf(still.marks, watched.film.placements)
            : text.placements(still.marks)}
        </span>
      </p>
      <FilmBoard
        {frame}
        label={text.board(watched.candidate.name, (pointed ?? path).length)}
        path={pointed ?? path}
        values={pointed ? undefined : still.values}
        free={film.view.kind === 'grid' ? film.view.free : undefined}
        lifts={pointed ? [] : lifts}
        amiss={playback.atEnd ? amiss : null}
        isBlurred={playback.blurred || isRunning || !!pointed}
      />
    </div>
    {#if rival}
      <div
        data-film={misstep ? 'correct' : 'ours'}
        data-colour={misstep ? undefined : SEARCH_COLOURS[OURS.strategy]}
      >
        <p>
          <b>{rival.name}</b>
          <span>{rival.placements === null ? '' : text.placements(rival.placements)}</span>
        </p>
        <FilmBoard
          {frame}
          label={text.board(rival.name, rival.path.length)}
          path={rival.path}
          isBlurred={playback.blurred}
        />
      </div>
    {/if}
  </div>
  <WriteNote {recording} {event} {source} />
  <Transport player={playback} />
  {#if sketch}
    <FilmWhole
      {sketch}
      {size}
      ending={endingOf(sketch)}
      {found}
      {playback}
      {still}
      onpoint={(to) => (pointed = to)}
    />
  {:else if sketching.failure}<FailureNotice
      error={sketching.failure}
      onretry={() => sketching.retry()}
    />{/if}
</Stage>

<style>
  .lanes {
    --board-height: 19rem;
    display: grid;
    gap: var(--space-3);
    text-align: center;
  }

  .both {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  p {
    margin: 0;
    font-size: var(--text-small);
    line-height: 1.4;
  }

  span {
    display: block;
    min-height: 1.4em;
    color: var(--muted);
    font-variant-numeric: tabular-nums;
  }
</style>
