<!-- Gives a player its keys while the focus is inside, and stops its time while it is off screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { watchVisibility } from '$lib/base/browser.ts';
  import { getCue, getPresentation } from '$lib/ui/browser.ts';
  import { commandFor, applyCommand } from './keys.ts';
  import type { Playback } from './playback.svelte.ts';

  interface Props {
    player: Playback;
    /** Takes the keys wherever the focus is, on a page that has no other player. */
    alone?: boolean;
    /** Hidden, it takes no keys and keeps its run. */
    hidden?: boolean;
    children: Snippet;
  }

  let { player, alone = false, hidden = false, children }: Props = $props();

  const presentation = getPresentation();
  let takenKey: string | null = null;

  function onkeydown(event: KeyboardEvent): void {
    const command = commandFor(event, presentation?.active);
    if (!command) return;
    event.preventDefault();
    applyCommand(player, command, presentation);
    takenKey = event.key;
  }

  // Firefox presses a button as Space comes up, even if the key's going down was taken.
  function onkeyup(event: KeyboardEvent): void {
    if (event.key === takenKey) event.preventDefault();
    takenKey = null;
  }

  // However the step changes, its answer is hidden again.
  const step = $derived(player.step);
  $effect(() => {
    void step;
    if (presentation) presentation.revealed = false;
  });

  const cue = getCue();
  $effect(() => {
    if (cue) cue.player = player;
  });

  $effect(() => () => player.close());
</script>

<svelte:window onkeydown={!hidden && (alone || presentation?.active) ? onkeydown : undefined} {onkeyup} />

<!-- svelte-ignore a11y_no_static_element_interactions (the keys are shortcuts for the buttons inside) -->
<div
  class="stage"
  {hidden}
  data-takes-keys={hidden ? undefined : ''}
  tabindex="-1"
  {onkeydown}
  {@attach watchVisibility((visible) => player.setVisible(visible))}
>
  {@render children()}
</div>

<style>
  .stage:not([hidden]) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    outline: none;
  }
</style>
