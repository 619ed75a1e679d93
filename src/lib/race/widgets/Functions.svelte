<!-- Some functions of a C program in content/listings. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import FoldedListing from '../inspectors/ui/FoldedListing.svelte';
  import type { Listing } from '../inspectors/listing.ts';
  import ListingLines from '../inspectors/ui/ListingLines.svelte';
  import { listingLabels } from '../inspectors/words.ts';
  import { Figure, useText } from '$lib/ui/browser.ts';

  interface Props {
    /** Such as `stage3.c`. */
    file: string;
    /** The functions, with a space between them. */
    names: string;
    /** Offers the whole program too. */
    whole?: boolean;
    /** Those functions, which the lesson gets from the build. */
    built: Listing;
    /** The caption. */
    children?: Snippet;
  }

  let { file, names, whole = false, built, children }: Props = $props();

  const text = useText(listingLabels);
</script>

<Figure bare caption={children}>
  <div data-functions={names}><ListingLines lines={built.lines} /></div>
  {#if whole}<FoldedListing {file} label={text.whole} />{/if}
</Figure>

<style>
  /* A few functions can shrink until they fit, where a whole program has to scroll. */
  div {
    --listing-height: none;
  }
</style>
