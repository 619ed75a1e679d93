<!-- A worksheet or its key, page by page. -->
<script lang="ts">
  import { MoveRose, useText } from '$lib/ui/browser.ts';
  import type { Handout } from '../address.ts';
  import { holedQuestionsFor } from '../holed-questions.ts';
  import { worksheetFor } from '../worksheet.ts';
  import { holedSheetText } from '../words/holes.ts';
  import { worksheetText } from '../words/page.ts';
  import Blank from './Blank.svelte';
  import HoledQuestion from './HoledQuestion.svelte';
  import PaperQuestion from './PaperQuestion.svelte';
  import Sheet from './Sheet.svelte';

  let { seed, part, withHoles }: Handout = $props();

  const text = useText(worksheetText);
  const holed = useText(holedSheetText);
  const pages = $derived(worksheetFor(seed));
</script>

{#snippet head(page: number)}
  <div class="head">
    <h2>{text.heading[part]}</h2>
    {#if part === 'questions'}<Blank --blank-width="11em" label={text.name} />{/if}
    <span data-stamp>{text.stamp(String(seed), page + 1, pages.length + Number(withHoles))}</span>
  </div>
{/snippet}

{#each pages as questions, page (page)}
  <Sheet kind={part}>
    {@render head(page)}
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
  </Sheet>
{/each}
{#if withHoles}
  <Sheet kind={part}>
    {@render head(pages.length)}
    {#if part === 'questions'}
      <div class="rules">
        <MoveRose />
        <p>{holed.rule}</p>
      </div>
    {/if}
    {#each holedQuestionsFor(seed) as question, i (i)}
      <HoledQuestion {question} number={pages.flat().length + i + 1} solved={part === 'key'} />
    {/each}
  </Sheet>
{/if}

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: 2mm;
  }

  span {
    overflow-wrap: anywhere;
  }

  h2 {
    margin: 0;
    font-size: 1.375em;
  }

  .rules {
    display: flex;
    gap: 4mm;
    align-items: center;
    margin-bottom: 2mm;
    font-size: 0.875em;
  }

  p {
    margin: 0.25em 0;
  }
</style>
