<!-- A program's faulty lines and their mend, among their neighbours. -->
<script lang="ts">
  import { readerLanguage } from '$lib/base/browser.ts';
  import { LanguageChoice, useText } from '$lib/ui/browser.ts';
  import { listingOf } from '../faulty-listing.ts';
  import type { ClinicFault } from '../faulty-program.ts';
  import { clinicText } from '../words.ts';

  let { fault }: { fault: ClinicFault } = $props();

  const text = useText(clinicText);
  let whole = $state(false);
  const listing = $derived(listingOf(fault, readerLanguage.value));
  const isOmission = $derived(listing.flat().every(({ role }) => role !== 'faulty'));
  const functions = $derived(listing.filter((lines) => whole || lines.some(({ role }) => role !== 'both')));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div class="program" data-mend tabindex="0">
  {#each functions as lines, part (part)}
    <div>
      {#each lines as { code, role }, i (i)}
        {#if role === 'both'}<code>{code}</code>
        {:else}<code class={role}><span class="visually-hidden">{text.role[role]}:</span>{code}</code>{/if}
      {/each}
    </div>
  {/each}
</div>
<div class="key row">
  {#if !isOmission}<span aria-hidden="true"><code class="faulty">{text.role.faulty}</code></span>{/if}
  <span aria-hidden="true"><code class="mend">{text.role[isOmission ? 'missing' : 'mend']}</code></span>
  <button type="button" class="button small" aria-pressed={whole} onclick={() => (whole = !whole)}>
    {text.whole}
  </button>
  <LanguageChoice />
</div>

<style>
  .program {
    display: grid;
    gap: var(--space-3);
    margin-top: var(--space-2);
    padding-block: var(--space-2);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  code {
    position: relative;
    display: block;
    padding-inline: 1.4em 0.5em;
    font-size: var(--text-code);
    white-space: pre-wrap;
  }

  code::before {
    position: absolute;
    left: 0.35em;
    font-weight: 700;
  }

  .faulty {
    background: var(--amber-soft);
  }

  .faulty::before {
    color: var(--amber);
    content: '−';
  }

  .mend {
    background: var(--path-soft);
  }

  .mend::before {
    color: var(--path);
    content: '+';
  }

  .key {
    margin-top: var(--space-2);
  }

  :global([data-presenting]) .program {
    max-height: 46dvh;
    overflow-y: auto;
  }
</style>
