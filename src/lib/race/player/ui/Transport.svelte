<!-- The play controls, the same everywhere. In a lesson, or where asked, all but play, step and the scrubber fold away. -->
<script lang="ts">
  import { onMount, tick, type Snippet } from 'svelte';
  import { getFigure, getPresentation, Icon, PresentButton, useText } from '$lib/ui/browser.ts';
  import { playerText } from '../words.ts';
  import CommandButton from './CommandButton.svelte';
  import ExactControls from './ExactControls.svelte';
  import type { Playback } from './playback.svelte.ts';
  import Scrubber from './Scrubber.svelte';

  interface Props {
    player: Playback;
    /** Folds the rest away outside a lesson too. */
    folds?: boolean;
    /** Off where a picture of the whole search is the timeline. */
    scrubs?: boolean;
    /** More to fold away there. */
    tools?: Snippet;
  }

  const figure = getFigure();

  let { player, folds = !!figure, scrubs = true, tools }: Props = $props();

  const text = useText(playerText);
  const presentation = getPresentation();
  const { step, extent, complete, settled, levels } = $derived(player);
  // Until more is known, the track is at least as long as a tour.
  const track = $derived(complete ? extent : Math.max(extent, levels));
  const isFolding = $derived(folds && !presentation?.active);
  let isOpen = $state(false);

  let transport: HTMLElement;

  async function toggleFold(): Promise<void> {
    isOpen = !isOpen;
    await tick();
    if (isOpen && figure) transport.scrollIntoView({ block: 'nearest' });
  }

  onMount(() => {
    const self = Symbol();
    if (figure) presentation?.transports.add(self);
    return () => presentation?.transports.delete(self);
  });
</script>

<div
  bind:this={transport}
  class="transport"
  role="group"
  aria-label={text.controls}
  data-step={step}
  data-settled={settled}
>
  <div class={['controls', { isFolding }]}>
    <div class="main">
      <CommandButton {player} command="back" key="←" isSpent={step === 0 && settled} />
      <CommandButton {player} command="play" key={text.space} />
      <CommandButton {player} command="forward" key="→" isSpent={player.atEnd} />
      <div class="timeline">
        {#if scrubs}<Scrubber {step} extent={track} onseek={(chosen) => player.seek(chosen)} />
        {:else if isFolding}<span class="note">{text.atStep(step)}</span>{/if}
      </div>
      {#if isFolding}
        <button
          type="button"
          class="icon more"
          aria-label={text.more}
          aria-expanded={isOpen}
          title={text.more}
          onclick={toggleFold}
        >
          <Icon name="more" />
        </button>
      {/if}
    </div>
    {#if isOpen || !isFolding}<div class="rest"><ExactControls {player} /></div>{/if}
    {#if isOpen && (figure || tools)}<div class="tools row offstage">
        {#if figure}{@render figure.tools?.()}<PresentButton />{:else}{@render tools?.()}{/if}
      </div>{/if}
  </div>
</div>

<style>
  .transport {
    position: relative;
    container-type: inline-size;
    font-size: var(--control-unit);
    line-height: 1.3;
  }

  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25em 0.75em;
    align-items: end;
    font-size: 0.875em;
  }

  @container (width >= 50em) {
    .controls:not(.isFolding) {
      grid-template-columns: minmax(0, 1fr) auto;
    }
  }

  /* No wider than the caption under it. */
  .isFolding {
    max-width: var(--column);
    margin-inline: auto;
  }

  .main {
    display: flex;
    align-items: end;
  }

  .timeline {
    flex: 1;
    align-self: center;
    min-width: 0;
    margin-inline: 0.5em;
    font-variant-numeric: tabular-nums;
  }

  .more {
    color: var(--muted);
  }

  .more[aria-expanded='true'] {
    background: var(--sunken);
    color: var(--ink);
  }

  .tools {
    margin-bottom: var(--space-1);
  }

  @media print {
    .transport {
      display: none;
    }
  }
</style>
