<script lang="ts">
  import { StudentPage } from '$lib/homework/browser.ts';
  import { casesText } from '$lib/homework/index.ts';
  import PageHead from '$lib/site/PageHead.svelte';
  import { useText } from '$lib/ui/browser.ts';

  const text = useText(casesText);
</script>

<PageHead title={text.title} description={text.description} />

<StudentPage />
