<!-- A link to a page of this site, in the reader's language: <Link to="compare/?board=8x8">. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '$lib/ui/language.ts';
  import { href } from '$lib/ui/navigation/address.ts';

  let { to, children }: { to: string; children: Snippet } = $props();

  const language = getLanguage();
</script>

<a href={href(language, to)}>{@render children()}</a>
