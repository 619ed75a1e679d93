<!-- Two closed tours become one: two moves are cut, and two join the loose ends. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { RING_BLOCK, RINGS_BOARD, twoRings } from '../solve/two-rings.ts';
  import BlockLayer from '../solve/ui/construction/BlockLayer.svelte';
  import { spliceText } from '../solve/words/construction.ts';
  import { Board, carry, centredOn, Figure, LinkLayer, useText } from '$lib/ui/browser.ts';
  import Stages from '../solve/ui/Stages.svelte';

  let { children }: { children?: Snippet } = $props();

  const STAGES = ['rings', 'cut', 'joined'] as const;

  const text = useText(spliceText);
  const { left, right, ends } = twoRings();
  const { a, b, c, d } = ends;
  const blocks = [0, RING_BLOCK.cols].map((column) => ({ ...RING_BLOCK, top: 0, left: column }));
  let number: number = $state(
    carry(
      () => 'splice',
      (): number => number,
    ) ?? 1,
  );
  const stage = $derived(STAGES[number - 1]);
</script>

<Figure caption={children}>
  <div class="splice stack" data-splice={stage}>
    <Stages label={text.label} names={STAGES.map((each) => text.stage[each])} bind:stage={number} />
    <Board size={RINGS_BOARD} label={text.sentence[stage]}>
      <BlockLayer {blocks} lit={null} />
      <g class="rest">
        <LinkLayer links={left} />
        <LinkLayer links={right} kind={stage === 'joined' ? 'tour' : 'fresh'} />
      </g>
      {#if stage === 'rings'}<LinkLayer
          kind="added"
          links={[
            [a, b],
            [c, d],
          ]}
        />
      {:else if stage === 'joined'}<LinkLayer
          kind="added"
          links={[
            [a, c],
            [b, d],
          ]}
        />{/if}
      {#each Object.entries(ends) as [name, square] (name)}
        <g transform={centredOn(RINGS_BOARD, square)}><circle r="36" /><text>{name}</text></g>
      {/each}
    </Board>
    <p aria-live="polite">{text.sentence[stage]}</p>
  </div>
</Figure>

<style>
  .splice {
    justify-items: center;

    --board-height: 21rem;
  }

  .rest {
    opacity: 0.6;
  }

  circle {
    fill: var(--raised);
    stroke: var(--ink);
    stroke-width: 6;
  }

  text {
    fill: var(--ink);
    font: italic 700 50px var(--serif);
  }

  p {
    min-height: 3em;
    margin: 0;
    text-align: center;
    text-wrap: balance;
  }
</style>
