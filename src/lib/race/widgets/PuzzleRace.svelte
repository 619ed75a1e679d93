<!-- Queens or Sudoku: one search or two on one playhead. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import TreeView from '../inspectors/ui/TreeView.svelte';
  import { readRace, type PuzzleRace } from '../slots/address.ts';
  import { PuzzlePlayer } from '../slots/ui/puzzle-player.svelte.ts';
  import Lanes from '../player/ui/Lanes.svelte';
  import ShowToggle from '../player/ui/ShowToggle.svelte';
  import Stage from '../player/ui/Stage.svelte';
  import Transport from '../player/ui/Transport.svelte';
  import { playerText } from '../player/words.ts';
  import { inspectedSide, SIDES } from '../comparison.ts';
  import { carry, Figure, getLanguage, Segmented, useText } from '$lib/ui/browser.ts';
  import BoardBeside from './parts/BoardBeside.svelte';
  import { keepForProse, picksOwnPace, readParts, readRun, type RunProps } from './parts/figure-props.ts';
  import RaceTools from './parts/RaceTools.svelte';

  interface Props extends RunProps {
    /** Offers the switch between both lanes and either one. */
    toggle?: boolean;
    /** What stands under each board, such as `moves sentence`. */
    shows?: string;
  }

  let { run = '', toggle = false, shows = 'backtracks', children }: Props = $props();

  const language = getLanguage();
  const { show } = useText(playerText);
  const first = untrack(() => readRun(readRace, run));
  const carried = carry(
    () => ['puzzle', run],
    (): PuzzleRace => player.race,
  );
  const player = new PuzzlePlayer(carried ?? first);
  player.isSelfPaced = untrack(() => picksOwnPace(run, player.speed, first.speed));
  keepForProse(player, first);
  const parts = $derived(readParts('PuzzleRace', shows));
  const side = $derived(inspectedSide(player.setup));
  const inspected = $derived(player.setup.view && player.head.lanes[side]);
</script>

<Figure caption={children}>
  {#snippet tools()}<RaceTools {player} linkOnly={first.view !== null} />{/snippet}
  <Stage {player}>
    {#if inspected}
      {#if player.head.sides.length > 1}
        <div class="toggle">
          <Segmented
            label={show}
            choices={SIDES}
            value={side}
            nameOf={(choice) => player.nameOf(choice, language)}
            onchange={(choice) => player.display({ inspect: choice })}
          />
        </div>
      {/if}
      <BoardBeside>
        {#snippet board()}<Lanes {player} detailed={false} parts={[]} only={[side]} />{/snippet}
        <TreeView --tree-height="min(21rem, 58vw)" {player} lane={inspected} />
      </BoardBeside>
    {:else}
      {#if toggle}<ShowToggle {player} />{/if}
      <Lanes {player} {parts} />
    {/if}
    <Transport {player} />
  </Stage>
</Figure>
