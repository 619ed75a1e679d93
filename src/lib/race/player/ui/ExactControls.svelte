<!-- The play controls that are seldom needed: the jumps, the speed and the step's number. -->
<script lang="ts">
  import { grouped } from '$lib/base/index.ts';
  import { TextInput, useText } from '$lib/ui/browser.ts';
  import { readStep, SPEEDS } from '../../comparison.ts';
  import { playerText } from '../words.ts';
  import CommandButton from './CommandButton.svelte';
  import type { Playback } from './playback.svelte.ts';

  let { player }: { player: Playback } = $props();

  const text = useText(playerText);
  const { step, extent, complete, settled } = $derived(player);

  // A step is typed anew rather than edited, so a click places no caret.
  function selectAll(event: Event & { currentTarget: HTMLInputElement }): void {
    event.preventDefault();
    event.currentTarget.focus();
    event.currentTarget.select();
  }
</script>

<div class="exact">
  <div class="jumps">
    <CommandButton {player} command="reset" key="Home" isSpent={step === 0 && settled} />
    <CommandButton {player} command="end" key="End" isSpent={player.atEnd} />
    {#if player.backtrackAhead !== null}
      <CommandButton {player} command="backtrack" key="B" isSpent={!player.backtrackAhead} />
    {/if}
  </div>
  <select
    aria-label={text.speed}
    title="{text.speed} (+ −)"
    bind:value={() => (player.isSelfPaced ? null : player.speed), (speed) => speed && player.setSpeed(speed)}
  >
    {#if player.isSelfPaced}<option value={null}>{text.ownPace}</option>{/if}
    {#each SPEEDS as speed (speed)}
      <option value={speed}>{speed === Infinity ? text.flatOut : text.perSecond(speed)}</option>
    {/each}
  </select>
  <div class="step">
    <span>{text.stepNumber}</span>
    <TextInput
      --width="{Math.max(2, grouped(extent).length) + 3}ch"
      aria-label={text.goToStep}
      inputmode="numeric"
      above
      value={grouped(step)}
      onfocus={selectAll}
      onmousedown={selectAll}
      apply={(typed) => player.seek(readStep(typed))}
    />
    <span class="extent">{text.outOf(extent, complete)}</span>
  </div>
</div>

<style>
  .exact,
  .jumps,
  .step {
    display: flex;
    align-items: center;
  }

  .exact {
    gap: 0.5em;
    min-width: 0;
  }

  select {
    flex: 0 1 calc(7.8 * var(--control-unit));
    width: calc(7.8 * var(--control-unit));
    min-width: 0;
    text-overflow: ellipsis;
  }

  .step {
    gap: 0.5em;
    margin-left: auto;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .step span {
    color: var(--muted);
  }

  @container (width < 30em) {
    .extent {
      display: none;
    }
  }

  .exact :global(:is(select, input[type='text'])) {
    min-height: calc(2.125 * var(--control-unit));
    padding: calc(0.2 * var(--control-unit)) calc(0.55 * var(--control-unit));
  }
</style>
