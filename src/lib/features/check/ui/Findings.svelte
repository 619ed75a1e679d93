<!-- What one text holds: a tour at a time, and of an ambiguous one a reading at a time. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { grouped, sizeName } from '$lib/i18n/numbers.ts';
  import Field from '$lib/ui/controls/Field.svelte';
  import { getLanguage, useText } from '$lib/ui/language.ts';
  import { checkPageText } from '../words/page.ts';
  import { fileReportText } from '../words/report.ts';
  import { checkingText, wordHowRead, wordNoTour, wordVerdict } from '../words/verdicts.ts';
  import ReadingView from './ReadingView.svelte';
  import VerdictBanner from './VerdictBanner.svelte';
  import type { CheckedText } from './checker.svelte.ts';

  let { checked }: { checked: CheckedText } = $props();

  const [text, report, language] = [useText(checkPageText), useText(fileReportText), getLanguage()];
  const { verdicts } = useText(checkingText);
  const { name, summary, tours } = $derived(checked);
  let index = $state(untrack(() => checked.deciding));
  const tour = $derived(tours.at(index));
  let reading = $derived(tour?.readings[0]);
  const [noTour, ...hints] = $derived(wordNoTour(summary, language));
</script>

{#if name !== null}<h2>{name}</h2>{/if}
{#if tours.length > 1}
  <Field label={text.found(summary.tours)}>
    {#snippet children(id)}
      <select {id} bind:value={index}>
        {#each tours as { number, outline }, i (number)}
          <option value={i}>{grouped(number)}. {sizeName(outline)} {verdicts[outline.verdict]}</option>
        {/each}
      </select>
    {/snippet}
  </Field>
  {#if tours.length < summary.tours}<p class="note">{text.unlisted}</p>{/if}
{/if}
{#if tour && reading}
  {#if tour.readings.length > 1}
    <VerdictBanner verdict="ambiguous" headline={wordVerdict(tour.outline, language)}>
      <div role="radiogroup" aria-label={text.readings}>
        {#each tour.readings as choice, i (choice)}
          <label>
            <input
              type="radio"
              name="reading"
              checked={choice === reading}
              onchange={() => (reading = choice)}
            />
            <span>
              <b>{text.reading(i + 1, verdicts[choice.verdict])}</b><br />{wordHowRead(choice, language)}
            </span>
          </label>
        {/each}
      </div>
    </VerdictBanner>
  {/if}
  {#key reading}<ReadingView {reading} />{/key}
{:else if summary.problem}
  <VerdictBanner verdict="unread" headline={report.problems[summary.problem]}>
    {#if checked.cause}<p lang="en">{checked.cause}</p>{/if}
  </VerdictBanner>
{:else}
  <VerdictBanner verdict="none" headline={noTour}>
    {#each hints as hint (hint)}<p>{hint}</p>{/each}
  </VerdictBanner>
{/if}

<style>
  h2 {
    margin: 0;
    font: 600 1rem/1.5 var(--sans);
    overflow-wrap: anywhere;
  }

  label {
    display: flex;
    gap: 0.5rem;
    align-items: baseline;
    padding-block: 0.25rem;
  }
</style>
