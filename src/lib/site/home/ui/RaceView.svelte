<!-- The chessboard's race, from a first slow backtrack to its result. A click on a square runs it from there. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import showcase from 'virtual:showcase';
  import { coordinatesOf, type Square } from '$lib/engine/index.ts';
  import { startForecaster, withoutStop } from '$lib/race/browser.ts';
  import { grouped, squareName, wordEstimate } from '$lib/base/index.ts';
  import { SIDES } from '$lib/race/index.ts';
  import { LiveAnswer, watchVisibility } from '$lib/base/browser.ts';
  import { FailureNotice, getLanguage, Icon, Link, useText } from '$lib/ui/browser.ts';
  import { CHESSBOARD, CORNER } from '../race.ts';
  import { homeText } from '../words.ts';
  import { OpeningRace } from './opening-race.svelte.ts';
  import RunnerView from './RunnerView.svelte';

  const language = getLanguage();
  const text = useText(homeText);
  const race = new OpeningRace();
  const [left, right] = $derived(SIDES.map((side) => race.runner(side)));
  const isCorner = $derived(String(race.start) === String(CORNER));

  // Asked as the race begins, so that it is there when the race ends.
  const forecast = new LiveAnswer(
    () => (isCorner ? null : withoutStop(race.searches.left)),
    (rules, { signal }) => startForecaster(signal).run('forecast', rules),
  );
  forecast.seen = true;
  const wholeCount = $derived.by(() => {
    if (left.outcome !== 'limit' || !forecast.answer) return undefined;
    const { tour, placements } = forecast.answer;
    return placements.count === null
      ? wordEstimate(placements.log10, language)
      : grouped(placements.count - tour.length);
  });

  const sentence = $derived.by(() => {
    if (race.searching) return text.searching;
    if (!race.ended)
      return text.phase[race.phase === 'slow' && left.backtracks === 0 ? 'filling' : race.phase];
    if (left.outcome === 'limit') return text.stopped(squareName(race.start), grouped(left.backtracks));
    return text.result(grouped(left.backtracks), grouped(right.backtracks));
  });

  function begin(): void {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) race.skip();
    else race.play();
  }

  function pick(square: Square): void {
    race.restart(coordinatesOf(CHESSBOARD, square));
    begin();
  }

  onMount(() => {
    begin();
    return () => race.close();
  });
</script>

<div class="race" data-ended={race.ended} {@attach watchVisibility((visible) => race.setVisible(visible))}>
  <div class="runners">
    {#each SIDES as side (side)}
      <RunnerView
        {side}
        strategy={race.searches[side].strategy}
        runner={side === 'left' ? left : right}
        slow={race.phase === 'slow'}
        forecast={side === 'left' ? wholeCount : undefined}
        onpick={pick}
      />
    {/each}
  </div>
  <div class="key note"><b>{text.red.name}</b>{text.red.meaning}</div>
  {#if race.head.failure}<FailureNotice error={race.head.failure} onretry={() => race.head.retry()} />{/if}
  {#if forecast.failure}<FailureNotice error={forecast.failure} onretry={() => forecast.retry()} />{/if}
  <p aria-live="polite">
    {sentence}
    {#if race.ended}<b>{text.invitation}</b>{/if}
  </p>
  <noscript>
    <p>{text.result(grouped(showcase.result.left.backtracks), grouped(showcase.result.right.backtracks))}</p>
  </noscript>
  <div class="controls">
    <button type="button" class="button small" onclick={() => (race.playing ? race.pause() : race.play())}>
      <Icon name={race.playing ? 'pause' : 'play'} />{race.playing
        ? text.pause
        : race.ended
          ? text.replay
          : text.play}
    </button>
    {#if race.ended}
      <Link to="compare/?board=8x8{isCorner ? '' : `&start=${race.start}`}">{text.stepThrough}</Link>
    {:else}
      <button type="button" class="button small" onclick={() => race.skip()}>
        <Icon name="end" />{text.skip}
      </button>
    {/if}
  </div>
</div>

<style>
  .runners {
    --board-height: max(10rem, 100dvh - 22.5rem);
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-fluid);
  }

  .key {
    margin-top: var(--space-2);
    text-align: center;
  }

  .key b {
    color: var(--red);
  }

  p {
    min-height: 3em;
    margin: var(--space-2) 0 var(--space-1);
    text-align: center;
    text-wrap: balance;
  }

  .controls {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: center;
    font-size: var(--text-small);
  }

  @media (max-width: 30rem) {
    div {
      --board-text-scale: 1.4;
    }

    p {
      min-height: 4.5em;
      font-size: var(--text-small);
    }
  }
</style>
