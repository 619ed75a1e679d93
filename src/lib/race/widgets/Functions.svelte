<!-- Some functions of a short program in content/listings, in the reader's language if it has been written in it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import FoldedListing from '../inspectors/ui/FoldedListing.svelte';
  import { CODE_LANGUAGE_NAMES, languageOfFile, type Listing } from '../inspectors/listing.ts';
  import ListingLines from '../inspectors/ui/ListingLines.svelte';
  import { listingLabels } from '../inspectors/words.ts';
  import { Figure, LanguageChoice, useText } from '$lib/ui/browser.ts';

  interface Props {
    /** Such as `stage3.c`. */
    file: string;
    /** The functions, with a space between them. */
    names: string;
    /** Offers the whole program too. */
    whole?: boolean;
    /** Those functions in each of the three languages, or else only in the file's. The build gives them. */
    built: readonly Listing[];
    /** The caption. */
    children?: Snippet;
  }

  let { file, names, whole = false, built, children }: Props = $props();

  const text = useText(listingLabels);
  const hasChoice = $derived(built.length > 1);
</script>

<Figure bare caption={children}>
  <div class="listing" data-functions={names}>
    {#if hasChoice}<LanguageChoice />
    {:else}<span class="note">{text.onlyIn(CODE_LANGUAGE_NAMES[languageOfFile(file)])}</span>{/if}
    {#each built as version (version.file)}
      <div data-for={hasChoice ? languageOfFile(version.file) : undefined}>
        <ListingLines lines={version.lines} />
        {#if whole}<FoldedListing file={version.file} label={text.whole} />{/if}
      </div>
    {/each}
  </div>
</Figure>

<style>
  /* A few functions can shrink until they fit, where a whole program has to scroll. */
  [data-functions] > div > :global(code) {
    --listing-height: none;
  }
</style>
