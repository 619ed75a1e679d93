<!-- A scene's live search, of the knight or of queens. It lasts as long as the scene, and so do its workers. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { readComparison, readRace } from '$lib/race/index.ts';
  import { Lanes, PuzzlePlayer, RaceWhole, Stage } from '$lib/race/browser.ts';
  import { FailureNotice } from '$lib/ui/browser.ts';
  import type { Beat } from '../scenes.ts';
  import BareBoard from './BareBoard.svelte';
  import BeatMarks from './BeatMarks.svelte';
  import StackPicture from './StackPicture.svelte';
  import { ScenePlayer } from './scene-player.ts';

  interface Props {
    beat: Beat;
    /** Whether the beat's run plays, or jumps to its end. */
    plays: boolean;
  }

  let { beat, plays }: Props = $props();

  const player = untrack(() =>
    beat.picture === 'queens'
      ? new PuzzlePlayer(readRace(beat.run).state)
      : new ScenePlayer(readComparison(beat.run).state),
  );

  /** Shows where a run rests, or plays to there from a step. Queens play on to the search's end. */
  function show(run: string, from?: number): void {
    if (player instanceof ScenePlayer) {
      const rest = readComparison(run).state;
      return from === undefined ? player.open(rest) : player.playTo(rest, from);
    }
    const rest = readRace(run).state;
    if (from === undefined) return player.open(rest);
    // Playing begins with a step.
    player.open({ ...rest, step: from - 1 });
    player.play();
  }

  $effect(() => {
    const { run, from } = beat;
    untrack(() => show(run, plays ? from : undefined));
  });
</script>

<Stage {player}>
  <div
    class={{ veiled: beat.veiled }}
    data-picture={beat.picture}
    data-step={player.step}
    data-settled={player.settled && !player.playing}
  >
    {#if player instanceof PuzzlePlayer}
      <Lanes {player} detailed={false} />
    {:else}
      {const [lane] = $derived(Object.values(player.head.lanes))}
      {#if beat.picture === 'board' || beat.picture === 'stack' || beat.picture === 'whole'}
        {#if player.head.failure}<FailureNotice
            error={player.head.failure}
            onretry={() => player.head.retry()}
          />{/if}
        {#if beat.picture === 'whole'}<RaceWhole
            {player}
            takesWheel
            isBare
          />{:else if beat.picture === 'stack'}<StackPicture
            {lane}
            onseek={(step) => player.seek(step)}
          />{:else}<BareBoard {lane} marks={beat.marks} />{/if}
      {:else}
        <Lanes {player} detailed={beat.picture === 'search'}>
          {#snippet underlay()}<BeatMarks marks={beat.marks} {lane} />{/snippet}
        </Lanes>
      {/if}
    {/if}
  </div>
</Stage>

<style>
  /* The slide gives the picture its height; a board takes what the lane's heading and counters leave. */
  div {
    --board-height: calc(100cqh - 2rem);
    --stacked-board-height: calc(100cqh - 7.4rem);
  }

  /* With only their counters below them, two boards get most of a 4:3 screen. */
  [data-picture='counters'],
  [data-picture='queens'] {
    --stacked-board-height: calc(100cqh - 4.3rem);
  }

  :is([data-picture='counters'], [data-picture='queens']) :global {
    .heading .heading {
      flex-flow: row;
      justify-content: start;
      min-height: 1.8em;
    }

    .heading .rules {
      flex: 1;
      order: 0;
    }

    .heading .yields {
      display: none;
    }
  }

  [data-picture='whole'] {
    --whole-height: calc(100cqh - 1.3rem);
  }

  /* The search's name, such as “Fewest exits first”, is the answer. */
  .veiled :global(.heading) {
    visibility: hidden;
  }

  [data-picture='board'] :global(svg) {
    max-height: 100cqh;
  }
</style>
