<!-- Where a class is given, or an earlier one opened again. -->
<script lang="ts">
  import { LANGUAGE_TAGS } from '$lib/base/index.ts';
  import { getLanguage, useText } from '$lib/ui/browser.ts';
  import type { Given } from '../../page/ui/given-files.ts';
  import { classText } from '../words/page.ts';
  import { office } from './office.svelte.ts';
  import Picker from './Picker.svelte';

  let {
    ongiven,
    onreopen,
  }: { ongiven: (given: Given[]) => void; onreopen: (id: string, lab: string) => void } = $props();

  const text = useText(classText);
  const dates = new Intl.DateTimeFormat(LANGUAGE_TAGS[getLanguage()], {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
</script>

<div class="stack target">
  <b>{text.drop}</b>
  <div class="row">
    <Picker label={text.chooseZip} isPrimary {ongiven} />
    <Picker label={text.chooseFolder} isFolder {ongiven} />
  </div>
  <p class="note">{text.takes}<br />{text.privacy}</p>
</div>
{#if office.labels.length > 0}
  <h2>{text.kept}</h2>
  {#each office.labels as { id, name, students, droppedAt, lab } (id)}
    <div class="row" data-kept>
      <button type="button" class="link" onclick={() => onreopen(id, lab)}>{name}</button>
      <span class="note">{text.students(students)} · {dates.format(droppedAt)}</span>
      <button
        type="button"
        class="button small"
        aria-label={text.forgetName(name)}
        onclick={() => office.forget(id)}
      >
        {text.forget}
      </button>
    </div>
  {/each}
{/if}

<style>
  .target {
    gap: var(--space-4);
    justify-items: center;
    padding: var(--space-6) var(--space-4);
    border: 2px dashed var(--rule);
    border-radius: var(--radius);
    background: var(--sunken);
    text-align: center;
  }

  b {
    font-size: var(--text-large);
  }

  h2 {
    margin: var(--space-3) 0 0;
    font-size: var(--text-large);
  }
</style>
