<!-- A whole program, to read, copy or download. It is loaded when it is unfolded. -->
<script lang="ts">
  import { controlText, FailureNotice, getLanguage, useText } from '$lib/ui/browser.ts';
  import { listingText } from '../listing.ts';
  import { listingLabels } from '../words.ts';
  import KeepListing from './KeepListing.svelte';
  import ListingLines from './ListingLines.svelte';
  import { loadListing } from './load-listing.ts';

  let { file, label }: { file: string; label: string } = $props();

  const page = getLanguage();
  const text = useText(listingLabels);
  const { notLoaded } = useText(controlText);
  let open = $state(false);
</script>

<details class="offstage" ontoggle={({ currentTarget }) => (open = currentTarget.open)}>
  <summary class="note">{label}</summary>
  {#if open}
    {#await loadListing(page, file) then listing}
      <div class="row">
        <KeepListing file={listing.file} {listing} />
      </div>
      <ListingLines lines={listing.lines} />
      {#if /\p{sc=Han}/u.test(listingText(listing))}<p class="note">{text.garbled}</p>{/if}
    {:catch error}
      <FailureNotice {error} message={notLoaded} />
    {/await}
  {/if}
</details>

<style>
  summary {
    padding-block: var(--space-2);
  }

  div {
    justify-content: end;
    margin-bottom: var(--space-2);
  }

  p {
    margin: var(--space-2) 0 0;
  }
</style>
