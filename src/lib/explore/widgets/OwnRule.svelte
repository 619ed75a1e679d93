<!-- One search by the reader's own score, with the editor, the trial and the challenges. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { keep, keptText } from '$lib/base/browser.ts';
  import { rescore } from '../rule/ui/rescore.ts';
  import type { OpenTest } from '../rule/ui/RuleEditor.svelte';
  import { Lanes, playerFor, Stage, Transport, type RunProps } from '$lib/race/browser.ts';
  import { playerText, writeComparison } from '$lib/race/index.ts';
  import { readScore, refusalFrom } from '$lib/base/index.ts';
  import { carry, Figure, getLanguage, href, useText, WhenNear } from '$lib/ui/browser.ts';

  let { run = 'step=1', children }: RunProps = $props();

  const [{ fullPage }, language] = [useText(playerText), getLanguage()];
  const player = untrack(() => playerFor(`left=custom&show=left&${run}`));
  let opened: OpenTest = $state(
    carry(
      () => ['OwnRule', run],
      (): OpenTest => opened,
    ) ?? null,
  );
  let lane: HTMLElement;

  const name = $derived(`rule/figure?${run}`);
  onMount(() => {
    const score = keptText(name);
    if (score && score !== player.setup.left.score)
      refusalFrom(() => rescore(player, 'left', readScore(score)));
  });
  $effect(() => keep(name, player.setup.left.score));
</script>

<Figure wide caption={children}>
  {#snippet tools()}
    <a
      class="button small"
      href={href(language, 'compare/', writeComparison({ ...player.race, show: 'both' }))}
    >
      {fullPage}
    </a>
  {/snippet}
  <div class="parts" data-own-rule>
    <WhenNear load={() => import('../rule/ui/FigureEditor.svelte')}>
      {#snippet standIn(watch)}<code {@attach watch}>s = {player.setup.left.score}</code>{/snippet}
      {#snippet children({ default: FigureEditor })}
        <FigureEditor {player} bind:opened board={() => lane.querySelector('[data-surface]')} />
      {/snippet}
    </WhenNear>
    <div class="lane" bind:this={lane}>
      <Stage {player}>
        <Lanes {player} parts={['moves', 'backtracks']} onpick={(square) => player.startFrom(square)} />
        <Transport {player} />
      </Stage>
    </div>
  </div>
</Figure>

<style>
  .parts {
    /* A phone's keyboard leaves room for little more than the box and this. */
    --board-height: 14rem;
    display: grid;
    grid-template: 'box' 'lane' 'names' 'tests' / minmax(0, 1fr);
    gap: 0 var(--space-6);
  }

  code {
    grid-area: box;
    min-height: 7.75rem;
  }

  .lane {
    grid-area: lane;
  }

  @media (min-width: 56rem) {
    .parts {
      --board-height: 24rem;
      grid-template: 'box lane' auto 'names lane' 1fr 'tests tests' / minmax(0, 2fr) minmax(0, 3fr);
    }
  }

  :global([data-presenting]) .parts {
    --board-height: 56dvh;
    grid-template: 'box' 'lane' / minmax(0, 1fr);
  }
</style>
