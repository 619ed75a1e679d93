<!-- The spread of plain DFS's cost over random move orders. -->
<script lang="ts">
  import { report } from '../experiments/order-luck/ui/report.ts';
  import LabFigure, { type ExperimentProps } from '../experiments/ui/LabFigure.svelte';

  let props: ExperimentProps = $props();
</script>

<LabFigure experiment="order-luck" reporter={report} {...props} />
