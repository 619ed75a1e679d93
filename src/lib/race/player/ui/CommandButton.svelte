<!-- One button of the play controls. -->
<script lang="ts">
  import { getPresentation, Icon, useText } from '$lib/ui/browser.ts';
  import { playerText } from '../words.ts';
  import { applyCommand, type PlayCommand } from './keys.ts';
  import type { Playback } from './playback.svelte.ts';

  interface Props {
    player: Playback;
    command: Exclude<PlayCommand, 'faster' | 'slower'>;
    /** The key that does the same. */
    key: string;
    /** It has nothing left to do. It still takes the focus, which would otherwise be lost at a run's end. */
    isSpent?: boolean;
  }

  let { player, command, key, isSpent }: Props = $props();

  const text = useText(playerText);
  const presentation = getPresentation();
  const name = $derived(command === 'play' && player.moving ? 'pause' : command);
</script>

<button
  type="button"
  class={['icon', command]}
  aria-label={text[name]}
  aria-disabled={isSpent}
  title="{text[name]} ({key})"
  onclick={() => applyCommand(player, command, presentation)}
>
  <Icon {name} />
</button>

<style>
  button.play,
  button.play:hover {
    width: calc(2.5 * var(--control-unit));
    background: var(--ink);
    color: var(--paper);
  }

  .backtrack {
    color: var(--red);
  }
</style>
