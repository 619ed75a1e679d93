<!-- Lays the real views out off screen to take their picture. Its size is the same at every step and on every screen. -->
<script lang="ts" generics="Settings, Frame extends BasicFrame">
  import { tick } from 'svelte';
  import type { BasicFrame, LaneOf } from '$lib/engine/index.ts';
  import { runOnPage } from '$lib/base/browser.ts';
  import { copyAsSvg, getLanguage, type SvgPicture } from '$lib/ui/browser.ts';
  import type { PuzzleDescription } from '../../player/ui/description.ts';
  import Counters from '../../player/ui/lane/Counters.svelte';
  import LaneHeading from '../../player/ui/lane/LaneHeading.svelte';
  import { exportText } from '../words.ts';

  type Lanes = readonly LaneOf<Settings, Frame>[];

  let { puzzle }: { puzzle: PuzzleDescription<Settings, Frame> } = $props();

  const language = getLanguage();
  let lanes: Lanes = $state.raw([]);
  let sheet: HTMLElement;
  let queue: Promise<unknown> = Promise.resolve();

  const caption = $derived.by(() => {
    if (lanes.length === 0) return '';
    const { settings } = lanes[0];
    const step = Math.max(...lanes.map(({ frame }) => frame.step));
    return exportText[language].caption(puzzle.words[language].subject(settings), step);
  });

  /** Captures run in turn, since they share one element. */
  export function capture(shown: Lanes, signal: AbortSignal): Promise<SvgPicture> {
    const picture = queue.then(async () => {
      lanes = shown.map((lane) => ({ ...lane, glow: null }));
      await tick();
      signal.throwIfAborted();
      return runOnPage(copyAsSvg(sheet, caption), signal);
    });
    queue = Promise.allSettled([picture]);
    return picture;
  }
</script>

<div class="sheet" bind:this={sheet} inert aria-hidden="true" style:--lanes={lanes.length}>
  {#each lanes as lane, i (i)}
    <div class="name" data-colour={puzzle.colourOf(lane.settings)}>
      <LaneHeading {puzzle} {lane} inFull />
    </div>
  {/each}
  {#each lanes as lane, i (i)}
    <div data-colour={puzzle.colourOf(lane.settings)}><puzzle.Board {lane} /></div>
  {/each}
  {#each lanes as lane, i (i)}<Counters counters={lane.frame} />{/each}
  <div class="caption">{caption}</div>
</div>

<style>
  .sheet {
    --board-height: 480px;
    --counter-size: 1.15em;
    position: fixed;
    top: 0;
    left: -2000px;
    display: grid;
    grid-template-columns: repeat(var(--lanes), 400px);
    gap: 6px 40px;
    padding: 16px 24px;
    background: var(--paper);
    font-size: 17px;
    forced-color-adjust: none;
  }

  .caption {
    grid-column: 1 / -1;
    color: var(--muted);
    font-size: 0.875em;
  }

  .sheet :global(*) {
    transition: none !important;
  }

  .sheet :global(button) {
    display: none;
  }

  .sheet :global(dd) {
    text-align: end;
  }

  /* The rules get a line of their own, so that an outcome's badge cannot make them wrap. */
  .name :global(.heading) {
    flex-wrap: wrap;
  }

  .name :global(.rules) {
    flex-basis: 100%;
    order: 1;
  }
</style>
