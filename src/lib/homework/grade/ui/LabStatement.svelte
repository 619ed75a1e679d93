<!-- What a lab asks for, and what each part is worth. The handout and the student's page both show this. -->
<script lang="ts">
  import { getLanguage, MoveRose, useText } from '$lib/ui/browser.ts';
  import type { Drawn } from '../samples.ts';
  import { PARTS, type Lab } from '../lab.ts';
  import { casesIn, totalOf, worthOf } from '../points.ts';
  import { labText, wordLab } from '../words/lab.ts';
  import LabSamples from './LabSamples.svelte';

  let { lab, drawn }: { lab: Lab; drawn: Drawn } = $props();

  const [text, language] = [useText(labText), getLanguage()];
  const { trials, samples } = $derived(drawn);
  const worth = $derived(worthOf(lab, trials));
</script>

<div class="statement" data-statement>
  {#if lab.due}<p><b>{text.due(lab.due)}</b></p>{/if}
  {#each wordLab(lab, trials, language) as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  <div class="row">
    <LabSamples {lab} {samples} />
    {#if lab.order}<MoveRose />{/if}
  </div>
  <table>
    <thead>
      <tr>
        <th scope="col">{text.columns.part}</th>
        <th scope="col">{text.columns.fullMarks}</th>
        <th scope="col">{text.columns.points}</th>
      </tr>
    </thead>
    <tbody>
      {#each PARTS.filter((part) => worth[part]) as part (part)}
        <tr>
          <th scope="row">{text.parts[part]}</th>
          <td>{text.fullMarks[part](casesIn(part, trials))}</td>
          <td>{worth[part]}</td>
        </tr>
      {/each}
      <tr>
        <th scope="row" colspan="2">{text.columns.total}</th><td>{totalOf(worth) + (worth.report ?? 0)}</td>
      </tr>
    </tbody>
  </table>
</div>

<style>
  .statement {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75em;
  }

  p {
    margin: 0;
  }

  .row > :global(div) {
    min-width: 0;
  }

  table {
    font-size: 0.9375em;
  }

  th,
  td {
    padding: 0.25em 0.75em 0.25em 0;
    border-bottom: 1px solid var(--rule);
    text-align: left;
    vertical-align: baseline;
  }

  th {
    white-space: nowrap;
  }

  tr > :last-child {
    padding-right: 0;
    text-align: right;
  }
</style>
