<!-- The assignment on one sheet, with its link. -->
<script lang="ts">
  import { LabStatement } from '$lib/homework/browser.ts';
  import { labText, type Drawn, type Lab } from '$lib/homework/index.ts';
  import { QrCode } from '$lib/race/browser.ts';
  import { LONGEST_QR, reachOf } from '$lib/race/index.ts';
  import { useText } from '$lib/ui/browser.ts';
  import { labPageText } from '../words/lab.ts';
  import Blank from './Blank.svelte';
  import Sheet from './Sheet.svelte';

  let { lab, drawn, link }: { lab: Lab; drawn: Drawn; link: string } = $props();

  const [text, { heading }] = [useText(labPageText), useText(labText)];
</script>

<Sheet kind="lab">
  <div class="head">
    <h2>{heading}</h2>
    {#each text.blanks as label (label)}<Blank --blank-width="6em" {label} />{/each}
  </div>
  <LabStatement {lab} {drawn} />
  {#if reachOf(new URL(link)) === 'network'}
    <div class="check">
      {#if link.length <= LONGEST_QR}<QrCode content={link} label={text.qr} />{/if}
      <p>{text.check}<br /><b>{link}</b></p>
    </div>
  {/if}
</Sheet>

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    gap: 2mm 6mm;
    align-items: baseline;
    margin-bottom: 4mm;
  }

  h2 {
    margin: 0 auto 0 0;
    font-size: 1.375em;
  }

  .check {
    display: flex;
    gap: 4mm;
    align-items: center;
    margin-top: 5mm;
    overflow-wrap: anywhere;
  }

  .check > :global(svg) {
    flex: none;
    width: 30mm;
  }
</style>
