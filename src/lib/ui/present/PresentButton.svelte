<script lang="ts">
  import Icon from '../controls/Icon.svelte';
  import { useText } from '../language.ts';
  import { presentText } from '../words/present.ts';
  import { getPresentation } from './presentation.svelte.ts';

  let { isIconOnly = false }: { isIconOnly?: boolean } = $props();

  const text = useText(presentText);
  const presentation = getPresentation();
</script>

{#if presentation}
  <button
    type="button"
    class={isIconOnly ? 'icon' : 'button small'}
    title="{text.present} (F)"
    onclick={() => (presentation.active = true)}
  >
    <Icon name="present" /><span class={{ 'visually-hidden': isIconOnly }}>{text.present}</span>
  </button>
{/if}

<style>
  .icon {
    --control-unit: var(--text-small);
    position: relative;
    color: var(--muted);
  }
</style>
