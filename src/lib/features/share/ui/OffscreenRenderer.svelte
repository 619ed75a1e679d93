<!-- Lays the real views out off screen to take their picture. Its size is the same at every step and on every screen. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { optionsIn } from '$lib/engine/position/options.ts';
  import type { Lane } from '$lib/engine/timeline/lane.ts';
  import { boardName } from '$lib/i18n/boards.ts';
  import { squareName } from '$lib/i18n/numbers.ts';
  import Counters from '$lib/playback/lane/Counters.svelte';
  import LaneBoard from '$lib/playback/lane/LaneBoard.svelte';
  import LaneHeading from '$lib/playback/lane/LaneHeading.svelte';
  import { runOnPage } from '$lib/tasks/slices.ts';
  import { getLanguage, useText } from '$lib/ui/language.ts';
  import { exportText } from '../words/dialog.ts';
  import { copyAsSvg, type SvgPicture } from './svg-picture.ts';

  const language = getLanguage();
  const text = useText(exportText);
  let lanes: readonly Lane[] = $state.raw([]);
  let sheet: HTMLElement;
  let queue: Promise<unknown> = Promise.resolve();

  const caption = $derived.by(() => {
    if (lanes.length === 0) return '';
    const { settings } = lanes[0];
    const step = Math.max(...lanes.map(({ frame }) => frame.step));
    return text.caption(boardName(settings, language), squareName(settings.start), step);
  });

  /** Captures run in turn, since they share one element. */
  export function capture(subjects: readonly Lane[], signal: AbortSignal): Promise<SvgPicture> {
    const picture = queue.then(async () => {
      lanes = subjects.map((lane) => ({ ...lane, glow: null }));
      await tick();
      signal.throwIfAborted();
      return runOnPage(copyAsSvg(sheet, caption), signal);
    });
    queue = Promise.allSettled([picture]);
    return picture;
  }
</script>

<div class="sheet" bind:this={sheet} inert aria-hidden="true" style:--lanes={lanes.length}>
  {#each lanes as lane, i (i)}<div class="name"><LaneHeading {lane} /></div>{/each}
  {#each lanes as lane, i (i)}
    <LaneBoard
      {lane}
      options={lane.frame.path.length > 0
        ? optionsIn(lane.settings, lane.frame)(lane.frame.path.length - 1)
        : null}
      lit={null}
    />
  {/each}
  {#each lanes as { frame }, i (i)}<Counters counters={frame} />{/each}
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
    font-size: 0.85em;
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
