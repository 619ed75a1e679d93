<!-- A report's figure, by its name. -->
<script lang="ts">
  import type { ChartedSearch, ReportFigureName } from '../../report-figures.ts';
  import PaperBoard from './PaperBoard.svelte';
  import PaperCounts from './PaperCounts.svelte';
  import PaperFlowchart from './PaperFlowchart.svelte';
  import PaperParts from './PaperParts.svelte';

  let { name, search }: { name: ReportFigureName; search: ChartedSearch } = $props();
</script>

{#if name === 'board'}<PaperBoard />
{:else if name === 'parts'}<PaperParts />
{:else if name === 'counts'}<PaperCounts />
{:else}<PaperFlowchart form={name} sorts={search === 'warnsdorff'} />{/if}
