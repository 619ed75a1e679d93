<script lang="ts">
  import { LabPage } from '$lib/teach/browser.ts';
  import { labPageText } from '$lib/teach/index.ts';
  import PageHead from '$lib/site/PageHead.svelte';
  import { useText } from '$lib/ui/browser.ts';

  const text = useText(labPageText);
</script>

<PageHead title={text.title} description={text.description} />

<LabPage />
