<!-- Lets its content take the whole screen, by the F key or a PresentButton inside it. -->
<script lang="ts">
  import { onMount, tick, untrack, type Snippet } from 'svelte';
  import { isTyping } from '../typing.ts';
  import PresenterBar from './PresenterBar.svelte';
  import { Presentation, setPresentation } from './presentation.svelte.ts';
  import { enterFullScreen, figureInView, onLeavingFullScreen, takeOver } from './screen.ts';

  let { presentation: given, children }: { presentation?: Presentation; children: Snippet } = $props();

  const presentation = setPresentation(untrack(() => given) ?? new Presentation());
  let screen: HTMLElement;
  let area: HTMLElement;
  let content: HTMLElement;
  let helping = $state(false);

  onMount(() => (presentation.isReady = true));

  $effect(() => {
    if (!presentation.active) return;
    const before = document.activeElement;
    const giveBack = takeOver(screen, area, content);
    (content.querySelector<HTMLElement>('[data-takes-keys]') ?? screen).focus({ preventScroll: true });
    return async () => {
      giveBack();
      helping = false;
      await tick();
      if (before instanceof HTMLElement) before.focus({ preventScroll: true });
      screen?.scrollIntoView({ block: 'nearest' });
    };
  });

  $effect(() => (presentation.active ? onLeavingFullScreen(() => (presentation.active = false)) : undefined));

  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented) helping = false;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    const key = event.key.toLowerCase();
    // A figure opened from an address has only the window, since the full screen needs a key press.
    if (key === 'f' && presentation.active && document.fullscreenEnabled && !document.fullscreenElement)
      enterFullScreen();
    else if (key === 'f' && (presentation.active || figureInView() === screen))
      presentation.active = !presentation.active;
    else if (!presentation.active) return;
    else if (key === '?' || key === '？' || (key === 'escape' && helping)) helping = !helping;
    else if (key === 'escape') presentation.active = false;
    else if (key === 'a') presentation.toggleAsking();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div
  bind:this={screen}
  class="screen"
  data-presentable
  data-presenting={presentation.active || undefined}
  tabindex="-1"
>
  <div bind:this={area} class="area"><div bind:this={content} class="content">{@render children()}</div></div>
  {#if presentation.active}<PresenterBar {presentation} bind:helping />{/if}
</div>

<style>
  .screen {
    outline: none;
  }

  /* The bars have rows of their own, so that they cover nothing. They keep one size while the figure is scaled. */
  [data-presenting] {
    --control-unit: max(16px, 2dvh);
    --bar-height: calc(2.1 * var(--control-unit));
    --presented-height: calc(98dvh - var(--bar-height) - 1px);
    --board-height: 74dvh;
    --stacked-board-height: 52dvh;
    --board-text-scale: 1.3;
    --chart-height: 64dvh;
    --least-side: 10.5rem;
    position: fixed;
    inset: 0;
    z-index: 20;
    display: grid;
    grid-template: var(--bar-height) minmax(0, 1fr) / minmax(0, 1fr);
    overflow: hidden;
    background: var(--paper);
  }

  [data-presenting] .area {
    display: grid;
    grid-row: 2;
    grid-template-columns: minmax(0, 1fr);
    overflow: hidden auto;
  }

  [data-presenting] .content {
    margin-block: auto;
    padding: 0.5dvh 2vw 1.5dvh;
  }

  /* Hidden while presenting. */
  [data-presenting] :global(.offstage) {
    display: none;
  }
</style>
