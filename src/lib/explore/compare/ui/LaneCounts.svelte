<!-- Each search's placements, beside the move order, where the open rules push the counters off the screen. -->
<script lang="ts">
  import { grouped, laneText } from '$lib/base/index.ts';
  import type { Player } from '$lib/race/browser.ts';
  import type { Side } from '$lib/race/index.ts';
  import { getLanguage, useText } from '$lib/ui/browser.ts';

  let { player, sides }: { player: Player; sides: readonly Side[] } = $props();

  const [text, language] = [useText(laneText), getLanguage()];
</script>

{#each sides as side (side)}
  {const lane = $derived(player.head.lanes[side])}
  {#if lane && (player.step > 0 || !player.settled)}
    {const { placements } = $derived(lane.frame)}
    <p data-lane-count={side} data-colour={player.puzzle.colourOf(lane.settings)}>
      <b>{player.nameOf(side, language)}</b>
      <span><b>{grouped(placements)}</b> {text.unit.placements(placements)}</span>
      <span class="note">{player.puzzle.words[language].badge(lane.frame)}</span>
    </p>
  {/if}
{/each}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
    margin: var(--space-1) 0 0;
    font-variant-numeric: tabular-nums;
  }

  b {
    color: var(--path);
  }

  @media (min-width: 64rem) and (min-height: 44rem) {
    p {
      display: none;
    }
  }
</style>
