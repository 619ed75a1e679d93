<!-- A worksheet or its key, page by page, in black on white in either theme. -->
<script lang="ts">
  import MoveRose from '$lib/features/exercises/ui/MoveRose.svelte';
  import { useText } from '$lib/ui/language.ts';
  import type { Handout } from '../core/address.ts';
  import { worksheetFor } from '../core/worksheet.ts';
  import { worksheetText } from '../words/page.ts';
  import Blank from './Blank.svelte';
  import PaperQuestion from './PaperQuestion.svelte';

  let { seed, part }: Handout = $props();

  const text = useText(worksheetText);
  const pages = $derived(worksheetFor(seed));
</script>

{#each pages as questions, page (page)}
  <div class="page" data-page={part}>
    <div class="head">
      <h2>{text.heading[part]}</h2>
      {#if part === 'questions'}<Blank --blank-width="11em" label={text.name} />{/if}
      <span data-stamp>{text.stamp(seed, page + 1, pages.length)}</span>
    </div>
    {#if page === 0 && part === 'questions'}
      <div class="rules">
        <MoveRose />
        <div>
          {#each text.rules as rule (rule)}<p>{rule}</p>{/each}
        </div>
      </div>
    {/if}
    {#each questions as question, i (i)}
      <PaperQuestion {question} number={page * questions.length + i + 1} solved={part === 'key'} />
    {/each}
  </div>
{/each}

<style>
  .page {
    --paper: #fff;
    --raised: #fff;
    --ink: #000;
    --muted: #000;
    --rule: #999;
    --square-light: #fff;
    --square-dark: #dedede;
    --path: #000;
    --path-soft: #fff;
    --degree: #000;
    --degree-soft: #fff;
    /* Four boards and the rules fit Letter, the shorter paper. */
    --board-height: 48mm;
    max-width: 210mm;
    margin: 1.5rem auto;
    padding: min(12mm, 4vw);
    background: var(--paper);
    box-shadow: 0 1px 6px #0004;
    color: var(--ink);
    font-size: 10.5pt;
    line-height: 1.35;
  }

  /* Many printers lose a pale square, and with it the edge of the board. */
  .page :global([data-surface]) {
    stroke: var(--ink);
    stroke-width: 2;
  }

  .page :global(.line.labelled) {
    opacity: 0.3;
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: 2mm;
  }

  h2 {
    margin: 0;
    font-size: 1.4em;
  }

  .rules {
    display: flex;
    gap: 4mm;
    align-items: center;
    margin-bottom: 2mm;
    font-size: 0.92em;
  }

  p {
    margin: 0.2em 0;
  }

  @media print {
    .page {
      max-width: none;
      margin: 0;
      padding: 0;
      box-shadow: none;
    }

    .page + .page {
      --board-height: 52mm;
      break-before: page;
    }
  }
</style>
