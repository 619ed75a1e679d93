<!-- The settings that fold away. -->
<script lang="ts">
  import { isRandom, STRATEGIES, traitsOf, type Strategy } from '$lib/engine/index.ts';
  import { laneText, SEARCH_FIELDS } from '$lib/base/index.ts';
  import type { Player } from '$lib/race/browser.ts';
  import { playerText, SIDES, type Side } from '$lib/race/index.ts';
  import { Field, useText } from '$lib/ui/browser.ts';
  import { compareText } from '../words.ts';
  import LaneCounts from './LaneCounts.svelte';
  import RuleFields from './RuleFields.svelte';

  let { player }: { player: Player } = $props();

  const text = useText(compareText);
  const laneNames = useText(playerText).lane;
  const names = useText(laneText);
  const { left, right } = $derived(player.setup);

  const SHARED = SEARCH_FIELDS.filter((field) => field !== 'strategy' && field !== 'score');
  let askedApart = $state(false);
  const differ = $derived(SHARED.some((field) => left[field] !== right[field]));
  const apart = $derived(askedApart || differ);

  function setApart(wanted: boolean): void {
    askedApart = wanted;
    if (!wanted && differ)
      player.change({ ...left, strategy: right.strategy, score: right.score }, ['right']);
  }

  function choose(side: Side, strategy: Strategy): void {
    player.change({ strategy }, [side]);
    // An empty board has no scores to show.
    if (traitsOf(player.setup[side]).byScore) player.seek(1);
  }
</script>

<div class="rules offstage">
  <div class="panes">
    {#each SIDES as side (side)}
      <div role="group" aria-label={laneNames[side]}>
        <Field label={laneNames[side]}>
          {#snippet children(id)}
            <select {id} bind:value={() => player.setup[side].strategy, (strategy) => choose(side, strategy)}>
              {#each STRATEGIES as strategy (strategy)}
                <option value={strategy}>{names.strategy[strategy]} · {names.motto[strategy]}</option>
              {/each}
            </select>
          {/snippet}
        </Field>
        {#if apart}
          <RuleFields
            settings={player.setup[side]}
            seeded={isRandom(player.setup[side])}
            onchange={(change) => player.change(change, [side])}
            onlimit={(limit) => player.setLimit(limit, [side])}
          >
            <LaneCounts {player} sides={[side]} />
          </RuleFields>
        {/if}
      </div>
    {/each}
  </div>
  {#if !apart}
    <div role="group" aria-label={text.bothLanes}>
      <RuleFields
        settings={left}
        seeded={isRandom(left) || isRandom(right)}
        onchange={(change) => player.change(change)}
        onlimit={(limit) => player.setLimit(limit)}
      >
        <LaneCounts {player} sides={SIDES} />
      </RuleFields>
    </div>
  {/if}
  <div class="footer row">
    <label><input type="checkbox" bind:checked={() => apart, setApart} /> {text.apart}</label>
    <label>
      <input
        type="checkbox"
        bind:checked={
          () => player.setup.look === 'xiangqi', (on) => player.display({ look: on ? 'xiangqi' : 'chess' })
        }
      />
      {text.xiangqi}
    </label>
    <span class="note">{text.noChecks}</span>
  </div>
</div>

<style>
  .rules {
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-small);
  }

  .footer {
    gap: var(--space-1) var(--space-4);
    justify-content: space-between;
    margin-top: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--rule);
  }
</style>
