<!-- A tiny search tree, whole, filled in as the search goes through it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { backtracksOf, wholeTreeOf } from '../tree/whole-tree.ts';
  import WholeTreeView from '../tree/ui/WholeTreeView.svelte';
  import { wholeTreeText } from '../tree/words.ts';
  import { FixedPlayback, Stage, Transport } from '$lib/race/browser.ts';
  import { readChoice } from '$lib/base/index.ts';
  import { carry, Figure, readProps, Segmented, useText } from '$lib/ui/browser.ts';
  import { openingStep, tinyPuzzleFor, type TinyProps } from './parts/tiny-props.ts';

  const COMPARISONS = ['ordering', 'pruning'] as const;

  interface Props extends TinyProps {
    /** Adds a switch between plain DFS and this. The figure then opens at its end. */
    compare?: (typeof COMPARISONS)[number];
  }

  let { board, start, compare, step = compare ? 'end' : 0, children }: Props = $props();

  const text = useText(wholeTreeText);
  const puzzle = untrack(() => tinyPuzzleFor('WholeTree', board, start));
  const other = readProps('WholeTree', () =>
    compare === undefined ? null : readChoice(compare, COMPARISONS, 'compare'),
  );
  const trees = { off: wholeTreeOf(...puzzle), on: wholeTreeOf(...puzzle, other ?? 'plain') };

  const carried = carry(
    () => ['whole-tree', board, start, compare],
    (): { step: number; side: keyof typeof trees } => ({ step: playback.step, side }),
  );
  let side = $state(carried?.side ?? 'off');
  const playback = new FixedPlayback(0, { speed: 5 });

  function show(chosen: keyof typeof trees, at: number): void {
    side = chosen;
    playback.load(trees[chosen].lastStep, at, backtracksOf(trees[chosen]));
  }

  untrack(() => show(side, carried?.step ?? openingStep('WholeTree', step, trees.off.lastStep)));
</script>

<Figure caption={children}>
  <Stage player={playback}>
    {#if other}
      <div class="switch">
        <!-- The two searches take different steps, so they are compared at their ends. -->
        <Segmented
          label={text[other].label}
          choices={['off', 'on'] as const}
          value={side}
          nameOf={(choice) => text[other][choice]}
          onchange={(choice) => show(choice, Infinity)}
        />
      </div>
    {/if}
    <WholeTreeView
      tree={trees[side]}
      step={playback.step}
      playing={playback.playing}
      blurred={playback.blurred}
    />
    <Transport player={playback} />
  </Stage>
</Figure>

<style>
  .switch {
    text-align: center;
  }
</style>
