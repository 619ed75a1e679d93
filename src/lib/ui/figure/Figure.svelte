<!-- A figure of a lesson, with its caption. It can be presented, unless it is part of something that can. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import PresentButton from '../present/PresentButton.svelte';
  import Presenter from '../present/Presenter.svelte';
  import { getPresentation, Presentation, setPresentation } from '../present/presentation.svelte.ts';
  import { getCue } from './cue.svelte.ts';
  import { setFigure } from './context.ts';
  import WakesInTurn from './WakesInTurn.svelte';

  interface Props {
    wide?: boolean;
    /** Leaves out the Present button, as a listing does. The F key still presents it. */
    bare?: boolean;
    caption?: Snippet;
    /** More buttons, which its play controls keep folded away. */
    tools?: Snippet;
    children: Snippet;
  }

  let { wide = false, bare = false, caption, tools, children }: Props = $props();

  const presentation = getPresentation() ? undefined : setPresentation(new Presentation());
  const cue = getCue();
  if (presentation)
    setFigure({
      get tools() {
        return tools;
      },
    });
</script>

<figure id={cue?.id} class={{ wide, alone: presentation, presented: presentation?.active }}>
  <div class="body">
    {#if presentation}<WakesInTurn><Presenter {presentation}>{@render children()}</Presenter></WakesInTurn>
    {:else}{@render children()}{/if}
  </div>
  {#if presentation?.needsButton && !bare}<div class="present"><PresentButton isIconOnly /></div>{/if}
  {#if caption}<figcaption class="note">{@render caption()}</figcaption>{/if}
</figure>

<style>
  figure {
    display: grid;
    grid-template: 'body body body' auto '. caption present' auto / 1fr minmax(0, var(--column)) 1fr;
    min-width: 0;
    margin: 0;
    font-size: var(--text-normal);
    line-height: 1.5;
    scroll-margin: var(--sticky-top) 0 var(--space-2);
  }

  /* Where no figure stays beside its text, this leaves room for the button that leads back there. */
  @media (width < 64rem) {
    figure {
      scroll-margin-bottom: 4rem;
    }
  }

  .alone {
    margin: var(--space-5) 0 2rem;
  }

  .body {
    grid-area: body;
    min-width: 0;
  }

  .present {
    grid-area: present;
    /* It comes with hydration, and must not move the text below. */
    height: 0;
  }

  figcaption {
    grid-area: caption;
    margin-top: var(--space-1);
  }

  figcaption :global(p) {
    margin: 0;
  }

  @media print {
    figure {
      break-inside: avoid;
    }

    .present {
      display: none;
    }
  }
</style>
