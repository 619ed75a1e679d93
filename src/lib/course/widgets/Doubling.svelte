<!-- The heuristic's checks as the side doubles: they close in on their fastest-growing term, and never pass it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { doublings } from '../figures/doubling.ts';
  import { doublingText } from '../figures/words/report.ts';
  import { grouped } from '$lib/base/index.ts';
  import { Figure, SEARCH_COLOURS, useText } from '$lib/ui/browser.ts';

  let { children }: { children?: Snippet } = $props();

  const text = useText(doublingText);
  const rows = doublings();
</script>

<Figure bare caption={children}>
  <table data-colour={SEARCH_COLOURS.warnsdorff}>
    <thead class="note">
      <tr><th>{text.side}</th><th>{text.checks}</th><td></td><th class="share">{text.share}</th></tr>
    </thead>
    <tbody>
      {#each rows as { side, checks, leadingTerm }, i (side)}
        {const share = $derived(`${Math.round((100 * checks) / leadingTerm)}%`)}
        <tr>
          <th scope="row">{side}</th>
          <td>{grouped(checks)}</td>
          <td class="ratio">{i > 0 ? `×${(checks / rows[i - 1].checks).toFixed(2)}` : ''}</td>
          <td class="share"><div><span style:width={share}>{share}</span></div></td>
        </tr>
      {/each}
    </tbody>
  </table>
</Figure>

<style>
  table {
    width: 100%;
    font-size: var(--text-normal);
  }

  th,
  td {
    padding: var(--space-1) var(--space-2);
    text-align: right;
    white-space: nowrap;
  }

  .ratio {
    color: var(--muted);
  }

  .share {
    width: 55%;
    padding-right: 0;
  }

  div {
    border-right: 2px solid var(--ink);
    background: var(--sunken);
  }

  span {
    display: block;
    padding-right: var(--space-2);
    border: 1px solid var(--path);
    background: var(--path-soft);
  }
</style>
