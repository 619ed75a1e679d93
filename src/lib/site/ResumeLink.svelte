<!-- Notes the section that is being read, and offers it to a reader who comes back. It never scrolls by itself. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { lastSections } from '$lib/base/browser.ts';
  import { useText } from '$lib/ui/browser.ts';
  import type { Section } from './lessons.ts';
  import { siteText } from './words.ts';

  interface Props {
    slug: string;
    sections: readonly Section[];
    present: Section | undefined;
    /** Whether the reader has left the top of the page. */
    isReading: boolean;
    linkTo: (id: string) => string;
  }

  let { slug, sections, present, isReading, linkTo }: Props = $props();

  /** A section that is only passed, on the way up to the menu, does not count. */
  const STAY_MS = 3000;

  const text = useText(siteText);
  let offered: Section | undefined = $state.raw();

  onMount(() => {
    // The first section is hardly further than the top.
    offered = sections.slice(1).find(({ id }) => id === lastSections.value.get(slug));
  });

  $effect(() => {
    if (isReading) offered = undefined;
    if (!present) return;
    const { id } = present;
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is replaced, never changed
    const timer = setTimeout(() => lastSections.update((all) => new Map(all).set(slug, id)), STAY_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if offered}<a class="button primary floating" href={linkTo(offered.id)}>
    {text.resume(offered.title)}
  </a>{/if}
