<!-- Frames the bar that is pointed at. -->
<script lang="ts">
  import type { Bar, Picture } from '$lib/engine/index.ts';
  import { spanOf } from '../lane.ts';
  import { shareIn, type Range } from '../range.ts';
  import type { LaneScene } from './paint-bars.ts';

  let { bar, picture, scene, view }: { bar: Bar; picture: Picture; scene: LaneScene; view: Range } = $props();

  const { plot, edges } = $derived(scene);
  const { from, to } = $derived(spanOf(bar, picture));
  const [left, right] = $derived([from, to + 1].map((step) => plot.width * shareIn(view, step)));
  const [top, bottom] = $derived([edges[bar.level], edges[bar.level + 1]]);
</script>

{#if right > left}
  <div
    class="mark"
    style:left="{left}px"
    style:width="{right - left}px"
    style:top="{plot.top + top}px"
    style:height="{bottom - top}px"
    style:--under="{plot.height - bottom}px"
  ></div>
{/if}

<style>
  .mark {
    position: absolute;
    min-width: 2px;
    min-height: 2px;
    box-shadow:
      0 0 0 1px var(--paper),
      0 0 0 3px var(--ink);
    pointer-events: none;
  }

  /* Its branch: all that happens while it stands. */
  .mark::after {
    position: absolute;
    top: 100%;
    width: 100%;
    height: var(--under);
    border-inline: 1px dashed var(--ink);
    content: '';
    opacity: 0.55;
  }
</style>
