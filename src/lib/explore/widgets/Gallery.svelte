<!-- Every tour of 5x5 from a corner. Step n shows the nth that plain DFS finds. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import tours from 'virtual:gallery';
  import { DEFAULT_TOURS, GALLERY_BOARD } from '../tours/address.ts';
  import TourWall from '../tours/ui/TourWall.svelte';
  import { toursText } from '../tours/words/page.ts';
  import { squareName } from '$lib/base/index.ts';
  import { playerText } from '$lib/race/index.ts';
  import { FixedPlayback, Stage, Transport } from '$lib/race/browser.ts';
  import { carry, Figure, getLanguage, href, PathBoard, useText } from '$lib/ui/browser.ts';

  let { children }: { children?: Snippet } = $props();

  const [text, { fullPage }, language] = [useText(toursText), useText(playerText), getLanguage()];
  const all = text.allFrom(tours.length, squareName(DEFAULT_TOURS.from));
  const carried = carry(
    () => 'Gallery',
    (): number => playback.step,
  );
  const playback = new FixedPlayback(tours.length, { step: carried ?? 1 });
  const { step } = $derived(playback);
</script>

<Figure caption={children}>
  {#snippet tools()}
    <a class="button small" href={href(language, 'tours/', 'view=gallery')}>{fullPage}</a>
  {/snippet}
  <Stage player={playback}>
    <div class="gallery panes" data-gallery={step}>
      <TourWall
        size={GALLERY_BOARD}
        {tours}
        label={all}
        chosen={step}
        onchoose={(tour) => playback.seek(tour)}
      />
      <div>
        <strong aria-live={playback.playing ? 'off' : 'polite'}>
          {step > 0 ? text.tour(step, tours.length) : all}
        </strong>
        <PathBoard size={GALLERY_BOARD} path={tours[step - 1] ?? []} motion="none" />
      </div>
    </div>
    <Transport player={playback} />
  </Stage>
</Figure>

<style>
  .gallery {
    --board-height: 18rem;
    gap: var(--space-3) var(--space-5);
    align-items: end;
    text-align: center;
  }
</style>
