<!-- A widget's prerendered frame, until the widget takes over: as it nears the screen, or the reader stirs. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import Notice from '$lib/ui/controls/Notice.svelte';
  import { useText } from '$lib/ui/language.ts';
  import { controlText } from '$lib/ui/words/controls.ts';
  import type { Island } from './island.svelte.ts';

  interface Props {
    island: Island;
    props: Record<string, unknown>;
    /** Given only in the prerender. Hydration keeps what that wrote. */
    draw?: (props: Record<string, unknown>, idPrefix: string) => string;
  }

  let { island, props, draw }: Props = $props();

  const id = $props.id();
  // Not empty, or hydration would not pass over the prerendered frame.
  const frame = untrack(() => draw?.(props, id) ?? ' ');
  const text = useText(controlText);
  const STIRS = ['scroll', 'keydown', 'pointerdown', 'focusin'];

  const loadInTime: Attachment = (marker) => {
    const load = (): void => void island.load();
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && load(),
    );
    observer.observe(marker);
    for (const stir of STIRS) addEventListener(stir, load, { once: true });
    return () => {
      observer.disconnect();
      for (const stir of STIRS) removeEventListener(stir, load);
    };
  };
</script>

{#if island.widget}
  <island.widget {...props} />
{:else}
  {#if island.failed}<Notice>{text.notLoaded}</Notice>{/if}
  <span data-waiting {@attach loadInTime}></span>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- our own prerender -->
  {@html frame}
{/if}

<style>
  /* It reaches down the frame, so that a figure scrolled partly past is noticed too. */
  span {
    position: absolute;
    width: 1px;
    height: 30rem;
  }

  /* A frame's controls do nothing yet. */
  @media (scripting: enabled) {
    span + :global(*) {
      pointer-events: none;
    }
  }
</style>
