<!-- Operation counts against board size, from the smallest square board that has a tour. -->
<script lang="ts">
  import { report } from '../experiments/growth/ui/report.ts';
  import LabFigure, { type ExperimentProps } from '../experiments/ui/LabFigure.svelte';

  let props: ExperimentProps = $props();
</script>

<LabFigure experiment="growth" reporter={report} sizes="5-20" {...props} />
