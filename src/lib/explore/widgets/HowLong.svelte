<!-- An estimate of the whole search tree, and the time to walk it. -->
<script lang="ts">
  import { report } from '../experiments/how-long/ui/report.ts';
  import LabFigure, { type ExperimentProps } from '../experiments/ui/LabFigure.svelte';

  let props: ExperimentProps = $props();
</script>

<LabFigure experiment="how-long" reporter={report} {...props} />
