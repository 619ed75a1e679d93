<!-- How often greedy search finds a tour, by board size and tie-break. -->
<script lang="ts">
  import { report } from '../experiments/ties/ui/report.ts';
  import LabFigure, { type ExperimentProps } from '../experiments/ui/LabFigure.svelte';

  let props: ExperimentProps = $props();
</script>

<LabFigure experiment="ties" reporter={report} {...props} />
