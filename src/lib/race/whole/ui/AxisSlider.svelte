<!-- The playhead over a picture, and the slider that moves it. The picture gives it --left, --top and --axis. -->
<script lang="ts">
  import { useText } from '$lib/ui/browser.ts';
  import { playerText } from '../../player/words.ts';
  import { shareIn, stepsIn, type Range } from '../range.ts';

  interface Props {
    step: number;
    view: Range;
    width: number;
    onseek: (step: number) => void;
  }

  let { step, view, width, onseek }: Props = $props();

  const text = useText(playerText);
  const { from, to } = $derived(stepsIn(view));
  const x = $derived(width * shareIn(view, step + 0.5));
</script>

<input
  type="range"
  min={from}
  max={to}
  value={Math.max(from, Math.min(step, to))}
  aria-label={text.timeline}
  aria-valuetext={text.atStep(step)}
  oninput={({ currentTarget }) => onseek(currentTarget.valueAsNumber)}
/>
{#if width > 0 && step >= from && step <= to}
  <div class={['playhead', { isAtEdge: Math.min(x, width - x) < 3 }]} style:translate="{x}px"></div>
{/if}

<style>
  /* The axis is the timeline. The playhead stands for its thumb. */
  input {
    position: absolute;
    bottom: 0;
    left: var(--left);
    width: calc(100% - var(--left));
    height: var(--axis);
    margin: 0;
    cursor: ew-resize;
    opacity: 0;
    appearance: none;
    touch-action: pan-y;
  }

  input::-webkit-slider-thumb {
    width: 1px;
    height: var(--axis);
    appearance: none;
  }

  input::-moz-range-thumb {
    width: 1px;
    height: var(--axis);
    border: 0;
  }

  .playhead {
    position: absolute;
    inset: var(--top) auto var(--axis) calc(var(--left) - 0.5px);
    width: 1px;
    background: var(--ink);
    box-shadow: 0 0 0 0.5px var(--paper);
    pointer-events: none;
    forced-color-adjust: none;
  }

  /* There its line would hide a hairline. */
  .isAtEdge {
    background: none;
    box-shadow: none;
  }

  .playhead::after {
    position: absolute;
    bottom: -0.5em;
    left: calc(0.5px - 0.5em);
    width: 1em;
    height: 1em;
    border: 2px solid var(--paper);
    border-radius: 50%;
    background: var(--ink);
    content: '';
  }

  input:focus-visible + .playhead::after {
    outline: 2px solid var(--ink);
  }

  @media print {
    .playhead {
      display: none;
    }
  }
</style>
