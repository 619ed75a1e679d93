<!-- A scene on a board so small that all of its search is known at once: the code, or the whole tree. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { backtracksOf, stepsOf } from '$lib/course/index.ts';
  import { RecursionView, WholeTreeView } from '$lib/course/browser.ts';
  import { FixedPlayback, Stage } from '$lib/race/browser.ts';
  import { linesOf, searchOf, treeOf } from '../beat.ts';
  import type { Beat } from '../scenes.ts';

  /** `plays` says whether the beat's run plays, or jumps to its end. */
  let { beat, plays }: { beat: Beat; plays: boolean } = $props();

  const player = new FixedPlayback(0);
  const shown = $derived(beat.picture === 'code' ? linesOf(beat) : treeOf(beat));
  const last = $derived('states' in shown ? shown.states.length - 1 : shown.lastStep);

  $effect.pre(() => {
    const [{ step, speed }, { from }] = [searchOf(beat), beat];
    untrack(() => {
      const backtracks = 'states' in shown ? stepsOf(shown, ['undo']) : backtracksOf(shown);
      player.speed = speed;
      if (!plays || from === undefined) return player.load(last, step, backtracks);
      // Cut short, so that the run stops where the beat rests. Playing begins with a step.
      player.load(Math.min(step, last), from - 1, backtracks);
      player.play();
    });
  });

  // Once the run has stopped, the teacher may step on freely.
  $effect(() => {
    if (!player.playing) player.extent = last;
  });
</script>

<Stage {player}>
  <div data-picture={beat.picture} data-step={player.step} data-settled={!player.playing}>
    {#if 'states' in shown}
      <RecursionView run={shown} step={player.step} playing={player.playing} blurred={player.blurred} />
    {:else}
      <WholeTreeView tree={shown} step={player.step} playing={player.playing} blurred={player.blurred} />
    {/if}
  </div>
</Stage>

<style>
  /* The slide has its own sentence. */
  [data-picture] :global(.parts p) {
    display: none;
  }

  /* A slide is short and wide, so the parts stand side by side at any width. */
  [data-picture='code'] :global(.recursion .parts) {
    --code-leading: 6.3cqh;
    --frame-size: min(7.2cqh, 2.7cqw);
    grid-template: 'code frames position' 100cqh / minmax(0, 45%) minmax(0, 1.1fr) minmax(0, 1fr);
    gap: 0 var(--space-2);
    max-width: none;
  }

  [data-picture='code'] :global(.recursion .parts .position) {
    align-self: center;
    padding: 0;
  }

  /* 4:3 has room for two columns. The board goes beside the code's last lines, which are short. */
  @media (max-aspect-ratio: 3 / 2) {
    [data-picture='code'] :global(.recursion .parts) {
      --frame-size: min(7.2cqh, 3.3cqw);
      grid-template: 'code frames' 100cqh / minmax(0, 1fr) 35%;
    }

    [data-picture='code'] :global(.recursion .parts .position) {
      z-index: 1;
      grid-area: code;
      place-self: end;
      width: min(46%, 61cqh);
      padding: var(--space-1) 0 0 var(--space-1);
      border-top-left-radius: var(--radius);
      background: var(--paper);
    }
  }

  [data-picture='tree'] :global(.whole-tree .parts) {
    --tree-height: 100cqh;
    grid-template: 'drawing position' auto 'drawing count' 1fr / minmax(0, 115cqh) minmax(0, 12rem);
    gap: 0 var(--space-5);
    justify-content: center;
  }

  /* A projector washes out the pale nodes that the search has not reached. */
  [data-picture='tree'] :global(.whole-tree .drawing) {
    --muted: var(--ink);
    --rule: var(--edge);
    margin: 0;
  }

  [data-picture='tree'] :global(.whole-tree .drawing text) {
    font-size: inherit;
  }
</style>
