<!-- A short search's bars, with no words, for the plan. -->
<script lang="ts">
  import { finish, KNIGHT_SEARCH, Timeline, tourLengthOf, type Settings } from '$lib/engine/index.ts';

  let { settings }: { settings: Settings } = $props();

  const { bars, explored } = $derived.by(() => {
    const timeline = new Timeline(KNIGHT_SEARCH, settings);
    timeline.explore(Infinity);
    const { steps } = timeline.progress;
    return finish(timeline.sharpPicture({ from: 0, to: steps, columns: steps + 1 }));
  });
</script>

<svg viewBox="1 0 {explored} {tourLengthOf(settings)}" preserveAspectRatio="none">
  {#each bars as { level, placed, lifted } (placed)}
    <rect
      x={placed}
      y={level}
      width={Math.min(lifted, explored + 1) - placed}
      height="0.8"
      fill={lifted < Infinity ? 'var(--red)' : 'var(--path)'}
    />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 1;
  }
</style>
