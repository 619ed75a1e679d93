<!-- A race at full size: the puzzle, its lanes, the tree and the play controls. -->
<script lang="ts">
  import { inspectedSide } from '$lib/race/index.ts';
  import { Lanes, Stage, TreeView, type PuzzlePlayer } from '$lib/race/browser.ts';
  import { Link, Presenter, useText } from '$lib/ui/browser.ts';
  import OtherLane from '../../compare/ui/OtherLane.svelte';
  import WholePane from '../../compare/ui/WholePane.svelte';
  import Workspace from '../../compare/ui/Workspace.svelte';
  import { puzzlesText } from '../words/page.ts';
  import PuzzleFields from './PuzzleFields.svelte';

  let { player }: { player: PuzzlePlayer } = $props();

  const text = useText(puzzlesText);
  const { view } = $derived(player.setup);
</script>

{#snippet other()}<OtherLane {player} />{/snippet}

<Presenter>
  <Stage {player} alone>
    <Workspace {player} alone={view === 'whole'}>
      {#snippet fields()}<PuzzleFields {player} />{/snippet}
      <Lanes
        {player}
        only={view === 'whole' ? [] : view ? [inspectedSide(player.setup)] : undefined}
        aside={view ? other : undefined}
      />
      {#snippet inspector(lane)}{#if view === 'whole'}<WholePane {player} />{:else}<TreeView
            {player}
            {lane}
          />{/if}{/snippet}
      {#snippet note()}<Link to="learn/queens-and-sudoku/">{text.lesson}</Link>{/snippet}
    </Workspace>
  </Stage>
</Presenter>
