<!-- The position as a picture or as text, beside the export of a range. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { laneText } from '$lib/i18n/searches.ts';
  import type { Player } from '$lib/playback/player.svelte.ts';
  import CopyButton from '$lib/ui/controls/CopyButton.svelte';
  import RetryNotice from '$lib/ui/controls/RetryNotice.svelte';
  import { download } from '$lib/ui/files.ts';
  import { useText } from '$lib/ui/language.ts';
  import { fileName, writeGrids } from '../core/exports.ts';
  import { exportText } from '../words/dialog.ts';
  import RangeExport from './RangeExport.svelte';
  import Studio from './Studio.svelte';
  import { pngFile, svgAddress, svgFile } from './raster.ts';
  import type { Snapshot } from './snapshot.ts';

  let { player }: { player: Player } = $props();

  const PNG_SCALE = 3;
  const FORMATS = ['svg', 'png', 'txt'] as const;
  type Format = (typeof FORMATS)[number];

  const text = useText(exportText);
  const names = useText(laneText).strategy;
  const lanes = $derived(Object.values(player.head.lanes));
  const grids = (): string => writeGrids(lanes, ({ settings }) => names[settings.strategy]);

  let studio: Studio;
  let preview: Snapshot | null = $state.raw(null);
  let failed: Format | null = $state(null);

  // Exploring ahead replaces the lanes many times a second, but keeps their frames.
  const firstFrame = $derived(lanes[0].frame);
  $effect(() => {
    void firstFrame;
    // It fails if the dialog closes meanwhile, and then no one is looking.
    studio.photograph(untrack(() => lanes)).then(
      (picture) => (preview = picture),
      () => (preview = null),
    );
  });

  async function contentOf(format: Format): Promise<Blob | string> {
    if (format === 'txt') return grids();
    const picture = await studio.photograph(lanes);
    return format === 'svg' ? svgFile(picture) : pngFile(picture, PNG_SCALE);
  }

  async function save(format: Format): Promise<void> {
    const searches = lanes.map(({ settings }) => settings);
    const name = fileName(searches, { from: player.step, to: player.step }, format);
    failed = null;
    try {
      download(name, await contentOf(format));
    } catch {
      failed = format;
    }
  }
</script>

<Studio bind:this={studio} />
<div class="pane">
  <section>
    <h2>{text.position}</h2>
    <div class="preview">
      {#if preview}<img src={svgAddress(preview)} alt={preview.title} />{/if}
    </div>
    <div class="buttons">
      {#each FORMATS as format (format)}
        <button type="button" class="button small" onclick={() => save(format)}>{text.save[format]}</button>
      {/each}
      <CopyButton content={grids} label={text.copyGrid} />
    </div>
    {#if failed}<RetryNotice onretry={() => failed && save(failed)} />{/if}
    <div class="note">{text.positionHint}</div>
  </section>
  <section>
    <h2>{text.range}</h2>
    <RangeExport {player} photograph={(subjects) => studio.photograph(subjects)} />
  </section>
</div>

<style>
  .pane {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.25rem 1.5rem;
  }

  h2 {
    margin: 0 0 0.5rem;
    font: 600 1rem/1.5 var(--sans);
  }

  .preview {
    position: relative;
    aspect-ratio: 7 / 5;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }

  img {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    object-fit: contain;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    margin-block: 0.6rem 0.4rem;
  }

  @media (min-width: 40rem) {
    .pane {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>
