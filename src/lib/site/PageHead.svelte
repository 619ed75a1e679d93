<script lang="ts">
  import { useText } from '$lib/ui/language.ts';
  import { siteText } from './words.ts';

  let { title, description }: { title?: string; description: string } = $props();

  const { name } = useText(siteText);
</script>

<svelte:head>
  <title>{title ? `${title} · ${name}` : name}</title>
  <meta name="description" content={description} />
</svelte:head>
