<script lang="ts">
  import { ClassPage } from '$lib/homework/browser.ts';
  import { classText } from '$lib/homework/index.ts';
  import PageHead from '$lib/site/PageHead.svelte';
  import { useText } from '$lib/ui/browser.ts';

  const text = useText(classText);
</script>

<PageHead title={text.title} description={text.description} />

<ClassPage />
