<script lang="ts">
  import type { Snippet } from 'svelte';
  import { TIE_BREAKS, type Settings } from '$lib/engine/index.ts';
  import { grouped, laneText, readField } from '$lib/base/index.ts';
  import { Field, TextInput, useText } from '$lib/ui/browser.ts';
  import { compareText } from '../words.ts';
  import OrderEditor from './OrderEditor.svelte';

  interface Props {
    settings: Settings;
    /** Whether the seed has an effect on a lane that these fields set. */
    seeded: boolean;
    onchange: (change: Partial<Settings>) => void;
    onlimit: (limit: number) => void;
    /** Stands under the move order. */
    children: Snippet;
  }

  let { settings, seeded, onchange, onlimit, children: counts }: Props = $props();

  const text = useText(compareText);
  const names = useText(laneText);

  const apply = (change: Partial<Settings>): void =>
    change.limit ? onlimit(change.limit) : onchange(change);
</script>

{#snippet typed(field: 'order' | 'seed' | 'limit', label: string, value: string)}
  <Field {label}>
    {#snippet children(id)}
      <TextInput --width="8rem" {id} {value} apply={(entry) => apply(readField(field, entry))} />
    {/snippet}
  </Field>
{/snippet}

<div class="fields">
  <div>
    <span class="hint" aria-hidden="true">{text.rearrange}</span>
    <OrderEditor order={settings.order} onchange={(order) => onchange({ order })} />
    {@render counts()}
  </div>
  {@render typed('order', text.orderDigits, settings.order)}
  <Field label={text.tieBreak}>
    {#snippet children(id)}
      <select {id} bind:value={() => settings.tieBreak, (tieBreak) => onchange({ tieBreak })}>
        {#each TIE_BREAKS as tieBreak (tieBreak)}<option value={tieBreak}>
            {names.tieBreak[tieBreak]}
          </option>{/each}
      </select>
    {/snippet}
  </Field>
  {#if seeded}{@render typed('seed', text.seed, String(settings.seed))}{/if}
  {@render typed('limit', text.limit, grouped(settings.limit))}
  <div class="switches">
    <label>
      <input type="checkbox" bind:checked={() => settings.prune, (prune) => onchange({ prune })} />
      {text.prune}
    </label>
    <label>
      <input type="checkbox" bind:checked={() => settings.closed, (closed) => onchange({ closed })} />
      {text.closed}
    </label>
  </div>
</div>

<style>
  .fields {
    column-gap: var(--space-4);
    margin-top: var(--space-2);
  }

  .hint {
    color: var(--muted);
    font-size: var(--text-tiny);
  }

  .switches {
    display: grid;
    gap: var(--space-1);
  }
</style>
