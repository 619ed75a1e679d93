<!-- Every tour of 5x5 from the start that the reader chooses, at first the 304 from a corner. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { DEFAULT_TOURS, type Exhibit } from '$lib/features/tours/core/address.ts';
  import GalleryView from '$lib/features/tours/ui/GalleryView.svelte';
  import Figure from '$lib/ui/Figure.svelte';

  let { children }: { children?: Snippet } = $props();

  let exhibit: Exhibit = $state.raw(DEFAULT_TOURS);
</script>

<Figure wide caption={children}><GalleryView {exhibit} onchange={(next) => (exhibit = next)} /></Figure>
