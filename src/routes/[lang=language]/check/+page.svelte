<script lang="ts">
  import CheckPanel from '$lib/features/check/ui/CheckPanel.svelte';
  import { checkPageText } from '$lib/features/check/words/page.ts';
  import PageHead from '$lib/site/PageHead.svelte';
  import ErrorBoundary from '$lib/ui/ErrorBoundary.svelte';
  import { useText } from '$lib/ui/language.ts';

  const text = useText(checkPageText);
</script>

<PageHead title={text.title} description={text.description} />

<ErrorBoundary><CheckPanel /></ErrorBoundary>
