<script lang="ts">
  import { FoldedListing } from '$lib/race/browser.ts';

  let { number }: { number: number | string } = $props();
</script>

<FoldedListing file="stage{number}.c" label="stage{number}.c" />
