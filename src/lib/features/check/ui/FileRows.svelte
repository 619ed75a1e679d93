<!-- One row for each file. -->
<script lang="ts">
  import { BYTE_ORDER_MARK, writeCsv } from '$lib/text/csv.ts';
  import { getLanguage, useText } from '$lib/ui/language.ts';
  import { download } from '$lib/ui/saving/download.ts';
  import { REPORT_COLUMNS, reportRow } from '../core/report.ts';
  import { checkPageText } from '../words/page.ts';
  import { fileReportText, wordSummary, wordTotal } from '../words/report.ts';
  import type { CheckedText } from './checker.svelte.ts';

  interface Props {
    results: readonly CheckedText[];
    /** False while some files have no row, so that no total or CSV leaves them out. */
    whole: boolean;
    chosen: number;
  }

  let { results, whole, chosen = $bindable() }: Props = $props();

  const [text, report, language] = [useText(checkPageText), useText(fileReportText), getLanguage()];
  const summaries = $derived(results.map(({ summary }) => summary));

  function save(): void {
    const rows = results.map(({ name, summary }) => reportRow(name ?? '', summary));
    download(
      'check.csv',
      new Blob([BYTE_ORDER_MARK, writeCsv([REPORT_COLUMNS, ...rows])], { type: 'text/csv' }),
    );
  }
</script>

{#if whole}
  <div class="total">
    <strong>{wordTotal(summaries, language)}</strong>
    <button type="button" class="button small" onclick={save}>{text.download}</button>
  </div>
{/if}
<div class="rows">
  <table>
    <thead>
      <tr><th scope="col">{text.columns.file}</th><th scope="col">{text.columns.result}</th></tr>
    </thead>
    <tbody>
      {#each results as { name, summary }, i (i)}
        <tr class={{ chosen: i === chosen }}>
          <th scope="row">
            <button type="button" aria-current={i === chosen || undefined} onclick={() => (chosen = i)}>
              {name}
            </button>
          </th>
          <td>
            <strong class={summary.status}>{report.statuses[summary.status]}</strong>
            {wordSummary(summary, language)}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .total {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    justify-content: space-between;
    margin-top: 0.5rem;
  }

  .rows {
    max-height: 55dvh;
    overflow-y: auto;
  }

  table {
    width: 100%;
    font-size: 0.85rem;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0.3rem 0.5rem;
    border-bottom: 1px solid var(--rule);
    text-align: left;
    vertical-align: baseline;
  }

  th:first-child {
    width: 36%;
  }

  th button {
    min-width: 1.5rem;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--path);
    font-weight: 400;
    text-align: left;
    text-decoration: underline;
    overflow-wrap: anywhere;
  }

  .chosen {
    background: var(--sunken);
    box-shadow: inset 3px 0 var(--ink);
  }

  .fail,
  .unread {
    color: var(--amber);
  }
</style>
