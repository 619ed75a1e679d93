<!-- A command line to copy. -->
<script lang="ts">
  import { CopyButton } from '$lib/ui/browser.ts';

  let { command }: { command: string } = $props();
</script>

<div class="row"><code data-command>{command}</code><CopyButton content={() => command} /></div>

<style>
  code {
    flex: 1 1 14rem;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-code);
    overflow-wrap: anywhere;
  }
</style>
