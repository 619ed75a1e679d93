<!-- Placements against the number of queens, for both rules. Its data comes from the build. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import costs from 'virtual:queens-growth';
  import PlotSvg from '../chart/ui/PlotSvg.svelte';
  import { heuristicLoses } from '../puzzles/growth.ts';
  import { queensChart } from '../puzzles/ui/growth-chart.ts';
  import { queensGrowthText } from '../puzzles/words/growth.ts';
  import { grouped } from '$lib/base/index.ts';
  import { puzzleLaneText } from '$lib/race/index.ts';
  import { Figure, getLanguage, useText } from '$lib/ui/browser.ts';

  let { children }: { children?: Snippet } = $props();

  const text = useText(queensGrowthText);
  const names = useText(puzzleLaneText).rule;
  const plot = queensChart(costs, getLanguage());
  const label = `${text.title}. ${text.reading(costs.filter(heuristicLoses))}`;
</script>

<Figure bare caption={children}>
  <PlotSvg {plot} {label} />
  <!-- No experiment has these numbers, so a screen reader gets them here. -->
  <div class="visually-hidden">
    <table>
      <thead><tr><th>{text.queens}</th><th>{names.plain}</th><th>{names.fewest}</th></tr></thead>
      <tbody>
        {#each costs as { n, plain, fewest } (n)}
          <tr><th scope="row">{n}</th><td>{grouped(plain)}</td><td>{grouped(fewest)}</td></tr>
        {/each}
      </tbody>
    </table>
  </div>
</Figure>
