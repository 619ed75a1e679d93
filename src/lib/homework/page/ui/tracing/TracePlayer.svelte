<!-- Plays a trace, beside a correct search if it goes wrong. It opens at that step, and stops there. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { contains, rectangleOf, squareAt, type Square } from '$lib/engine/index.ts';
  import { FixedPlayback, Stage, Transport } from '$lib/race/browser.ts';
  import { MarkLayer, FaultyMoveLayer, PathBoard, RetreatLayer, useText } from '$lib/ui/browser.ts';
  import { filmsOf, stillOf, type Replay } from '../../../trace/film.ts';
  import { LIFT } from '../../../trace/misstep.ts';
  import { tracingText } from '../../words/tracing.ts';

  let props: { replay: Replay } = $props();

  const text = useText(tracingText);
  const replay = untrack(() => props.replay);
  const { size, parting: finding } = replay;
  const { yours, correct } = filmsOf(replay);
  // A step that cannot be drawn, such as one off the board, still takes its turn.
  const extent = Math.max(yours.length, correct?.length ?? 0, (finding?.step ?? -1) + 1);
  const playback = new FixedPlayback(extent, {
    step: extent,
    speed: 5,
    backtracks: yours.flatMap((step, i) => (step === LIFT ? [i + 1] : [])),
  });
  const [from, to] = [finding?.from, finding?.to].map((square) =>
    square && contains(rectangleOf(size), square) ? squareAt(size, square) : null,
  );
  const marked = to ?? from;
  // After a dead end, the missed move begins further back on the path.
  const isMoveDrawn = finding?.sign !== 'dead-end' && from !== to;
</script>

{#snippet lane(name: string, film: readonly Square[], isYours: boolean)}
  {const { path, recent } = $derived(stillOf(film, playback.step))}
  {const isAmiss = $derived(isYours && playback.atEnd)}
  <div data-film={isYours ? 'yours' : 'correct'}>
    <b>{name}</b>
    <PathBoard {size} {path} start={film.at(0)} motion={playback.blurred ? 'none' : 'move'}>
      {#snippet under()}
        {#if !playback.blurred}<RetreatLayer
            recent={playback.atEnd && finding ? recent.slice(0, film.length - finding.step) : recent}
          />{/if}
        {#if isAmiss && marked !== null}<MarkLayer kind="fault" squares={[marked]} />{/if}
      {/snippet}
      {#snippet between()}
        {#if isAmiss && isMoveDrawn && from !== null && to !== null}<FaultyMoveLayer {from} {to} />{/if}
      {/snippet}
    </PathBoard>
  </div>
{/snippet}

<Stage player={playback}>
  <div class={['lanes', { both: correct }]}>
    {@render lane(text.yours, yours, true)}
    {#if correct}{@render lane(text.correct, correct, false)}{/if}
  </div>
  <Transport player={playback} />
</Stage>

<style>
  .lanes {
    --board-height: var(--film-height, 20rem);
    display: grid;
    gap: var(--space-fluid);
    text-align: center;
  }

  .both {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
</style>
