<!-- The switch of a figure that has a few stages. They count from 1, and the prose names one as a step. -->
<script lang="ts">
  import { getCue, Segmented } from '$lib/ui/browser.ts';

  let {
    label,
    names,
    stage = $bindable(),
  }: { label: string; names: readonly string[]; stage: number } = $props();

  const cue = getCue();
  $effect(() => {
    if (!cue) return;
    cue.player = {
      get step() {
        return stage;
      },
      get atEnd() {
        return stage === names.length;
      },
      seek: (step) => (stage = Math.max(1, Math.min(step, names.length))),
    };
  });
</script>

<div>
  <Segmented
    {label}
    choices={names.map((_, i) => i + 1)}
    value={stage}
    nameOf={(choice) => names[choice - 1]}
    onchange={(choice) => (stage = choice)}
  />
</div>

<style>
  div {
    text-align: center;
  }
</style>
