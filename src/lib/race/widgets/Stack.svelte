<script lang="ts">
  import StackView from '../inspectors/ui/StackView.svelte';
  import InspectorFigure from './parts/InspectorFigure.svelte';
  import type { InspectorProps } from './parts/figure-props.ts';

  let props: InspectorProps = $props();
</script>

<InspectorFigure {...props} name="stack">
  {#snippet view(lane, player)}<StackView
      --board-height="17rem"
      {lane}
      onseek={(step) => player.seek(step)}
    />{/snippet}
</InspectorFigure>
