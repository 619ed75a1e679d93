<!-- Words of a lesson that name part of a figure. The lesson compiler makes one of each link such as `#square=1,5`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { readNamed, type Cue } from './cue.svelte.ts';
  import { readProps } from './read-props.ts';
  import { BAR_PX, distanceTo, glideTo } from './scrolling.ts';
  import WayBack from './WayBack.svelte';

  let { cue, href, children }: { cue: Cue; href: string; children: Snippet } = $props();

  const named = $derived(readProps(`a href="${href}"`, () => readNamed(href.slice(1))));

  let jump: { words: HTMLElement; figure: HTMLElement; top: number } | null = $state.raw(null);

  function show(figure: HTMLElement, words: HTMLElement): void {
    const { top, bottom } = words.getBoundingClientRect();
    const distance = distanceTo(figure);
    const isLost = top - distance < BAR_PX || bottom - distance > innerHeight;
    jump = distance !== 0 && isLost ? { words, figure, top } : null;
    glideTo(scrollY + distance);
  }

  /** When the pointer moves, and not when a scroll brings these words under it. */
  function point(): void {
    cue.pointed = named;
  }

  function release(): void {
    if (cue.pointed === named) cue.pointed = null;
  }

  function onclick(event: MouseEvent & { currentTarget: HTMLElement }): void {
    event.preventDefault();
    // Safari does not focus a link that is tapped, and the light lasts as long as the focus.
    event.currentTarget.focus({ preventScroll: true });
    cue.goTo(named);
    const figure = document.getElementById(cue.id);
    if (figure) show(figure, event.currentTarget);
  }
</script>

<a
  href="#{cue.id}"
  class={{ isLit: cue.lit === named }}
  data-mention={href.slice(1)}
  onpointermove={point}
  onpointerleave={({ currentTarget }) => document.activeElement !== currentTarget && release()}
  onfocus={point}
  onblur={release}
  {onclick}
>
  {@render children()}
</a>{#if jump}<WayBack {...jump} onclose={() => (jump = null)} />{/if}

<style>
  a {
    border-radius: 0.2em;
    color: inherit;
    text-decoration: underline dotted var(--path) 2px;
  }

  a:hover,
  .isLit {
    background: var(--path-soft);
  }

  @media print {
    a {
      text-decoration: none;
    }
  }
</style>
