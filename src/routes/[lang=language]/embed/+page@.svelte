<!-- The @ in this file's name leaves out the site's header and footer. -->
<script lang="ts">
  import Embed from '$lib/site/Embed.svelte';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();
</script>

{#key params.lang}<Embed language={params.lang} />{/key}
