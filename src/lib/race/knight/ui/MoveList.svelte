<!-- The moves from the knight's square: s[] by move number and then sorted, or the plain order. -->
<script lang="ts">
  import {
    areTied,
    coordinatesOf,
    MOVES,
    movesInOrder,
    traitsOf,
    type Move,
    type Option,
    type Frame,
    type Settings,
  } from '$lib/engine/index.ts';
  import { laneText, scoreNames, squareName } from '$lib/base/index.ts';
  import { useText } from '$lib/ui/browser.ts';
  import ClassQuestion from '../../player/ui/lane/ClassQuestion.svelte';
  import type { OptionsProps } from '../../player/ui/description.ts';
  import { nextOptions } from '../sentence.ts';
  import OptionCell from './OptionCell.svelte';

  let { lane, veiled: isAsking, lit, onlight }: OptionsProps<Settings, Frame> = $props();

  const text = useText(laneText);
  const rules = $derived(lane.settings);
  // An empty board has no answer to hide.
  const veiled = $derived(isAsking && lane.frame.path.length > 0);
  const options = $derived(veiled ? null : nextOptions(lane));
  const { showsDegrees: degrees, byScore, sort } = $derived(traitsOf(rules));
  const scores = $derived(byScore && options ? scoreNames(options.byMove.map(({ s }) => s)) : []);
  const square = $derived(options && squareName(coordinatesOf(rules, options.square)));

  const blank = (move: Move): Option => ({
    move,
    target: null,
    status: 'unused',
    s: null,
    exits: null,
    branch: null,
  });
  const firstRow = $derived(
    degrees
      ? (options?.byMove ?? MOVES.map(blank))
      : (options?.inTurn ?? movesInOrder(rules.order).map(blank)),
  );
  const sorted = $derived(options?.inTurn ?? []);
  const tiesWithLast = (i: number): boolean => i > 0 && areTied(sorted[i], sorted[i - 1]);

  // Eight cells in less than this are too small for a finger, so the sorted row, made wider, takes the taps.
  const ROOMY_PX = 200;
  let width = $state(0);
  const cramped = $derived(width < ROOMY_PX);
</script>

{#snippet cell(option: Option, lights: boolean)}
  <OptionCell
    {option}
    size={rules}
    {degrees}
    score={scores[option.move - 1]}
    lit={lit === option.move}
    onlight={lights ? onlight : undefined}
  />
{/snippet}

<div class={['options', { veiled, scored: byScore }]} bind:clientWidth={width}>
  {#if veiled}<ClassQuestion />{/if}
  <p>{byScore ? text.scoresAt(square) : degrees ? text.degreesAt(square) : text.movesFrom(square)}</p>
  <ol data-options={degrees ? 'by-move' : 'in-turn'}>
    {#each firstRow as option (option.move)}<li>{@render cell(option, !cramped)}</li>{/each}
  </ol>
  {#if degrees}
    <div class="second">
      <p>{byScore ? text.sortedScores : text.sorted(sort === 'descending')}</p>
      <ol class="sorted" data-options="in-turn">
        {#each sorted as option, i (option.move)}
          <li class={{ tie: tiesWithLast(i) }}>{@render cell(option, true)}</li>
        {:else}
          <li class="none">{options ? text.noMoves : ''}</li>
        {/each}
      </ol>
    </div>
  {/if}
  <p class="legend offstage" aria-hidden="true">
    <span><i class={['next', { degrees }]}></i>{text.status.next}</span>
    <span><i class="tried"></i>{text.status.tried}</span>
    {#if degrees}
      <span><i class="tied"></i>{text.tie}</span>
    {:else}
      <span>– {text.status.off}</span>
      <span>• {text.status.visited}</span>
    {/if}
  </p>
</div>

<style>
  .options {
    position: relative;
  }

  .second {
    display: var(--sorted-display, block);
  }

  .veiled {
    visibility: hidden;
  }

  p {
    margin: 0.5em 0 0;
    font-size: 0.875em;
    line-height: 1.35;
  }

  ol {
    --gap: 0.15em;
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: var(--gap);
    height: 3.05em;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  @container lane (width < 200px) {
    .sorted {
      grid-template-columns: repeat(auto-fill, minmax(24px, 1fr));
      height: auto;
      min-height: 3.05em;
    }
  }

  .scored {
    container-type: inline-size;
  }

  /* A score is wider than a count. */
  @container (width < 16em) {
    .scored ol {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      grid-auto-rows: 3.05em;
      row-gap: 0;
      height: auto;
      min-height: 3.05em;
    }

    /* Its partner ends the row above. */
    .scored .tie:nth-child(5)::after {
      left: 0;
      width: 50%;
      border-left: 0;
    }
  }

  li {
    position: relative;
  }

  /* A bracket under each pair of equal entries. */
  .tie::after,
  .tied {
    height: 0.3em;
    border: 2px solid var(--degree);
    border-top: 0;
    border-radius: 0 0 0.25em 0.25em;
  }

  .tie::after {
    position: absolute;
    bottom: -0.05em;
    display: var(--tie-display, block);
    left: calc(-50% - var(--gap));
    width: calc(100% + var(--gap));
    content: '';
  }

  .none {
    grid-column: 1 / -1;
    align-self: center;
    color: var(--muted);
    font-size: 0.875em;
  }

  .legend {
    display: var(--legend-display, flex);
    flex-wrap: wrap;
    gap: 0 0.75em;
    color: var(--muted);
    font-size: 0.75em;
  }

  i {
    display: inline-block;
    width: 0.8em;
    height: 0.8em;
    margin-right: 0.25em;
    border-radius: 2px;
  }

  .next {
    background: var(--path);
  }

  .next.degrees {
    background: var(--degree);
  }

  .tried {
    border: 1px solid var(--red);
    background: linear-gradient(to top left, var(--red-soft) 42%, var(--red) 44% 56%, var(--red-soft) 58%);
  }
</style>
