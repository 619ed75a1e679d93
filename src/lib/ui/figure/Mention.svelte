<!-- Words of a lesson that name part of a figure. The lesson compiler makes one of each link such as `#square=1,5`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { readNamed, type Cue } from './cue.svelte.ts';
  import { readProps } from './read-props.ts';

  let { cue, href, children }: { cue: Cue; href: string; children: Snippet } = $props();

  const named = $derived(readProps(`a href="${href}"`, () => readNamed(href.slice(1))));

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
    const behavior = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth';
    document.getElementById(cue.id)?.scrollIntoView({ block: 'nearest', behavior });
  }
</script>

<a
  href="#{cue.id}"
  class={{ isLit: cue.lit === named }}
  data-mention={href.slice(1)}
  onpointerenter={point}
  onpointerleave={({ currentTarget }) => document.activeElement !== currentTarget && release()}
  onfocus={point}
  onblur={release}
  {onclick}
>
  {@render children()}
</a>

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
