<!-- Both searches' cost from every start square, as heat maps. -->
<script lang="ts">
  import { report } from '../experiments/every-start/ui/report.ts';
  import LabFigure, { type ExperimentProps } from '../experiments/ui/LabFigure.svelte';

  let props: ExperimentProps = $props();
</script>

<LabFigure experiment="every-start" reporter={report} {...props} />
