<script lang="ts">
  import Icon from '../controls/Icon.svelte';
  import { useText } from '../language.ts';
  import { presentText } from '../words/present.ts';
  import { getPresentation } from './presentation.svelte.ts';

  const text = useText(presentText);
  const presentation = getPresentation();
</script>

{#if presentation}
  <button
    type="button"
    class="button small"
    title="{text.present} (F)"
    onclick={() => (presentation.active = true)}
  >
    <Icon name="present" />{text.present}
  </button>
{/if}
