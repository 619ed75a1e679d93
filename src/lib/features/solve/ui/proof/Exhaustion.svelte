<!-- A small case, proved by a search that the reader runs. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { areaOf, type Square } from '$lib/engine/board/board.ts';
  import type { Puzzle } from '$lib/engine/solve/verdict.ts';
  import { DEFAULT_COMPARISON, withSettings, type Comparison } from '$lib/formats/comparison.ts';
  import { squareName } from '$lib/i18n/numbers.ts';
  import { Player } from '$lib/player/player.svelte.ts';
  import RetryNotice from '$lib/views/controls/RetryNotice.svelte';
  import LaneView from '$lib/views/lane/LaneView.svelte';
  import { useText } from '$lib/views/language.ts';
  import Announcer from '$lib/widgets/parts/Announcer.svelte';
  import Stage from '$lib/widgets/parts/Stage.svelte';
  import Transport from '$lib/widgets/parts/Transport.svelte';
  import { proofText } from '../../words/proofs.ts';
  import Argument from './Argument.svelte';

  let { puzzle, onpick }: { puzzle: Puzzle; onpick?: (square: Square) => void } = $props();

  const text = useText(proofText).smallCase;
  const search: Comparison = $derived({
    ...withSettings(DEFAULT_COMPARISON, puzzle),
    show: 'left',
    speed: 5,
  });
  const player = untrack(() => new Player(search));
  const lane = $derived(player.head.lanes.left);

  $effect(() => {
    const next = search;
    untrack(() => player.open(next));
  });
</script>

<Stage {player}>
  {#if player.head.failed}<RetryNotice onretry={() => player.head.retry()} />{/if}
  <Argument
    steps={text.steps(areaOf(puzzle), squareName(puzzle.start), puzzle.closed)}
    --board-height="17rem"
  >
    {#if lane}<LaneView side="left" {lane} detailed={false} {onpick} />{/if}
    {#snippet after()}
      <button type="button" class="button primary" onclick={() => player.seek(Infinity)}>{text.run}</button>
    {/snippet}
  </Argument>
  <Announcer {player} />
  <Transport {player} />
</Stage>
