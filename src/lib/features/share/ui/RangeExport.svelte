<!-- A range of steps as a GIF or a CSV, with progress and cancel. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Lane } from '$lib/engine/timeline/lane.ts';
  import { grouped } from '$lib/i18n/numbers.ts';
  import type { Player } from '$lib/playback/player.svelte.ts';
  import { readWhole } from '$lib/text/input.ts';
  import { GREATEST_LIMIT } from '$lib/text/settings.ts';
  import Field from '$lib/ui/controls/Field.svelte';
  import Notice from '$lib/ui/controls/Notice.svelte';
  import RetryNotice from '$lib/ui/controls/RetryNotice.svelte';
  import Segmented from '$lib/ui/controls/Segmented.svelte';
  import TextInput from '$lib/ui/controls/TextInput.svelte';
  import { download } from '$lib/ui/files.ts';
  import { useText } from '$lib/ui/language.ts';
  import {
    fileName,
    frameSteps,
    MOST_FRAMES,
    MOST_TRACED_STEPS,
    rangeUpTo,
    strideOf,
    tracedPart,
  } from '../core/exports.ts';
  import { exportText } from '../words/dialog.ts';
  import { pixelsOf } from './raster.ts';
  import { Recording } from './recording.svelte.ts';
  import type { Snapshot } from './snapshot.ts';

  let { player, photograph }: { player: Player; photograph: (lanes: Lane[]) => Promise<Snapshot> } = $props();

  type Format = 'gif' | 'csv';

  const GIF_SCALE = 1.25;
  /** Any faster, and red could flash more than three times a second. */
  const PACES = [1, 2, 5];

  const text = useText(exportText);
  const last = $derived(player.complete ? player.extent : 2 * GREATEST_LIMIT);
  let wanted = $state.raw(untrack(() => rangeUpTo(player.step)));
  const range = $derived({ from: wanted.from, to: Math.max(wanted.from, Math.min(wanted.to, last)) });
  const tracedTo = $derived(tracedPart(range).to);
  let pace = $state(2);

  let job: { format: Format; recording: Recording } | null = $state.raw(null);
  let status = $state('');
  let endsAt: number | null = $state(null);
  let failed: Format | null = $state(null);

  async function save(format: Format): Promise<void> {
    const searches = player.head.sides.map((side) => [side, player.setup[side]] as const);
    const recording = new Recording(searches);
    const mine = (job = { format, recording });
    [status, endsAt, failed] = ['', null, null];
    try {
      const made = await (format === 'csv'
        ? recording.csv(range)
        : recording.gif(range, pace, async (lanes) => pixelsOf(await photograph(lanes), GIF_SCALE)));
      if (!made.file) {
        endsAt = made.range.to;
        return;
      }
      const settings = searches.map((search) => search[1]);
      const name = fileName(settings, made.range, format);
      download(name, made.file);
      status = text.saved(name);
    } catch {
      if (job === mine) failed = format;
    } finally {
      recording.close();
      if (job === mine) job = null;
    }
  }

  function cancel(): void {
    job?.recording.close();
    job = null;
    status = text.cancelled;
  }

  $effect(() => cancel);
</script>

{#snippet end(name: 'from' | 'to', least: number)}
  <Field label={text[name]}>
    {#snippet children(id)}
      <TextInput
        {id}
        --width="100%"
        inputmode="numeric"
        value={grouped(range[name])}
        apply={(typed) => (wanted = { ...wanted, [name]: readWhole(typed, least, last, 'step') })}
      />
    {/snippet}
  </Field>
{/snippet}

<!-- The button that starts an export also cancels it, and so keeps the focus. -->
{#snippet action(format: Format)}
  <button
    type="button"
    class="button small"
    disabled={job !== null && job.format !== format}
    onclick={() => (job ? cancel() : save(format))}
  >
    {job?.format === format ? text.cancel : text.save[format]}
  </button>
{/snippet}

<div class="ends">
  {@render end('from', 0)}
  {@render end('to', range.from)}
</div>
<div class="format">
  <div>{text.frames(frameSteps(range).length, strideOf(range), MOST_FRAMES)}</div>
  {@render action('gif')}
  <span class="pace">
    <span class="note" aria-hidden="true">{text.pace}</span>
    <Segmented label={text.pace} choices={PACES} value={pace} nameOf={String} onchange={(n) => (pace = n)} />
  </span>
</div>
<div class="format">
  <div>{text.rows(MOST_TRACED_STEPS, tracedTo < range.to ? tracedTo : null)}</div>
  {@render action('csv')}
</div>
<div class="outcome">
  <div class="note" role="status">{job ? text[job.recording.phase] : status}</div>
  {#if job}<progress aria-label={text.progress} value={job.recording.done}></progress>{/if}
  {#if endsAt !== null}<Notice>{text.endsEarlier(endsAt)}</Notice>{/if}
  {#if failed}<RetryNotice onretry={() => failed && save(failed)} />{/if}
</div>

<style>
  .ends {
    position: relative;
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.75rem;
  }

  .format {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    margin-top: 1rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--rule);
  }

  .format > div {
    flex-basis: 100%;
    font-size: 0.9rem;
  }

  button {
    min-width: 5.5rem;
  }

  .outcome {
    min-height: 3rem;
    margin-top: 1rem;
    overflow-wrap: anywhere;
  }

  progress {
    width: 100%;
    accent-color: var(--path);
  }
</style>
