<!-- How often a tour uses each of the eight moves. -->
<script lang="ts">
  import { report } from '../experiments/directions/ui/report.ts';
  import LabFigure, { type ExperimentProps } from '../experiments/ui/LabFigure.svelte';

  let props: ExperimentProps = $props();
</script>

<LabFigure experiment="directions" reporter={report} {...props} />
