<!-- The assignment on the projector: its sample runs, and at the end its link. -->
<script lang="ts">
  import { labLink, LabSamples, useDrawing, WhenDrawn } from '$lib/homework/browser.ts';
  import { CHESSBOARD_LAB, queryIn, readLab, wordInput } from '$lib/homework/index.ts';
  import { QrCode } from '$lib/race/browser.ts';
  import { LONGEST_QR, reachOf, shareText } from '$lib/race/index.ts';
  import { getLanguage, useText } from '$lib/ui/browser.ts';
  import type { Beat } from '../scenes.ts';
  import { labPageText } from '../words/lab.ts';

  /** A whole link is shown as it is, so that a copy with no network can point at the online site. */
  let { beat, assignment }: { beat: Beat; assignment: string } = $props();

  const [text, share, language] = [useText(labPageText), useText(shareText), getLanguage()];
  const lab = $derived(assignment ? readLab(queryIn(assignment)).state : CHESSBOARD_LAB);
  const drawing = useDrawing(() => lab);
  const link = $derived(/^https?:\/\/[\w.:-]+\//.test(assignment) ? assignment : labLink(lab, language));
  const reach = $derived(reachOf(new URL(link)));
</script>

{#if beat.picture === 'link'}
  <div class="link">
    {#if link.length <= LONGEST_QR}<QrCode content={link} label={text.qr} />{/if}
    <p>
      <b data-link>{link}</b>
      {#if reach !== 'network'}<br /><span class="note">{share.reach[reach]}</span>{/if}
    </p>
  </div>
{:else}
  <div class="samples" data-settled={drawing.status !== 'working'}>
    <WhenDrawn {lab} {drawing}>
      {#snippet children({ samples })}
        {const lines = $derived(
          Math.max(...samples.map(({ input, board }) => `${input}\n${board}`.split('\n').length), 8),
        )}
        <p>{wordInput(lab, language)}</p>
        <div style:font-size="min(1.25rem, {60 / lines}cqh)">
          <LabSamples {lab} {samples} veiled={beat.veiled} />
        </div>
      {/snippet}
    </WhenDrawn>
  </div>
{/if}

<style>
  .samples,
  .link {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em 1.5em;
    place-content: center;
    align-items: center;
    height: 100cqh;
  }

  .samples {
    flex-direction: column;
    flex-wrap: nowrap;
    text-align: center;
  }

  .samples > div {
    text-align: left;
  }

  .link > :global(svg) {
    width: min(96cqh, 50cqw);
  }

  p {
    margin: 0;
  }

  .link p {
    max-width: 40cqw;
    overflow-wrap: anywhere;
  }
</style>
