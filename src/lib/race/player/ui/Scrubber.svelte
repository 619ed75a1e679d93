<!-- The timeline. -->
<script lang="ts">
  import { grouped } from '$lib/base/index.ts';
  import { useText } from '$lib/ui/browser.ts';
  import { playerText } from '../words.ts';
  import { timeScale } from './time-scale.ts';

  interface Props {
    step: number;
    extent: number;
    onseek: (step: number) => void;
  }

  let { step, extent, onseek }: Props = $props();

  const text = useText(playerText);
  const scale = $derived(timeScale(extent));
</script>

<div class="scrubber" style:--share={scale.share(step)}>
  <input
    type="range"
    min="0"
    max={scale.notches}
    value={Math.round(scale.share(step) * scale.notches)}
    aria-label={text.timeline}
    aria-valuetext="{text.stepNumber} {grouped(step)}"
    oninput={({ currentTarget }) => onseek(scale.stepAt(currentTarget.valueAsNumber))}
  />
</div>

<style>
  .scrubber {
    --thumb: calc(1.25 * var(--control-unit));
    --played: calc(100% * var(--share));
    position: relative;
    height: calc(2.5 * var(--control-unit));
    background: linear-gradient(to right, var(--muted) var(--played), var(--rule) 0) center / 100% 4px
      no-repeat;
    forced-color-adjust: none;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    background: none;
    cursor: ew-resize;
    appearance: none;
  }

  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border: 2px solid var(--paper);
    border-radius: var(--thumb);
    background: var(--ink);
    appearance: none;
  }

  input::-moz-range-thumb {
    box-sizing: border-box;
    width: var(--thumb);
    height: var(--thumb);
    border: 2px solid var(--paper);
    border-radius: var(--thumb);
    background: var(--ink);
  }
</style>
