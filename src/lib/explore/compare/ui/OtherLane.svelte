<!-- The search that has given its room to an inspector: its backtracks, and its options if they are numbers. -->
<script lang="ts" generics="Settings, Frame extends BasicFrame">
  import type { BasicFrame } from '$lib/engine/index.ts';
  import { grouped, laneText } from '$lib/base/index.ts';
  import { inspectedSide } from '$lib/race/index.ts';
  import type { LanePlayback } from '$lib/race/browser.ts';
  import { getLanguage, useText } from '$lib/ui/browser.ts';

  interface Props {
    player: LanePlayback<Settings, Frame>;
    showsOptions?: (settings: Settings) => boolean;
  }

  let { player, showsOptions }: Props = $props();

  const [text, language] = [useText(laneText), getLanguage()];
  const { puzzle } = $derived(player);
  const side = $derived(inspectedSide(player.setup) === 'left' ? 'right' : 'left');
  const lane = $derived(player.head.lanes[side]);
</script>

{#if lane}
  {const { backtracks, outcome } = $derived(lane.frame)}
  <div class="offstage" data-other-lane data-colour={puzzle.colourOf(lane.settings)}>
    <p>
      <strong>{player.nameOf(side, language)}</strong>
      <span class={{ some: backtracks > 0 }}>
        <b>{grouped(backtracks)}</b>
        {text.unit.backtracks(backtracks)}
      </span>
    </p>
    {#if !outcome && showsOptions?.(lane.settings)}<puzzle.Options {lane} veiled={false} lit={null} />{/if}
  </div>
{/if}

<style>
  div {
    --sorted-display: none;
    margin-top: var(--space-1);
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
    justify-content: space-between;
    margin: 0;
    font-size: 0.875em;
    font-variant-numeric: tabular-nums;
    line-height: 1.3;
  }

  strong {
    color: var(--path);
  }

  .some {
    color: var(--red);
  }

  @container lane (width >= 28rem) {
    div {
      margin-top: var(--space-6);
    }
  }
</style>
