<!-- Carries progress and code to another device, in one file. -->
<script lang="ts">
  import { preload, useRunner } from '$lib/base/browser.ts';
  import { FailureNotice, getLanguage, Notice, useText } from '$lib/ui/browser.ts';
  import { transferText, wordIntake } from '../words.ts';
  import type { Outcome } from './device.ts';

  const language = getLanguage();
  const text = useText(transferText);
  const task = useRunner();
  let outcome: Outcome | null = $state.raw(null);
  let picker: HTMLInputElement;

  const loadDevice = (): Promise<typeof import('./device.ts')> => import('./device.ts');
  $effect(() => preload(loadDevice));

  /** Opens the file, or without one, saves. */
  function transfer(file?: File): void {
    outcome = null;
    task.start(
      async () => {
        const { openWork, saveWork } = await loadDevice();
        return file ? openWork(file) : saveWork();
      },
      (answer) => (outcome = answer),
    );
  }

  function onchange(): void {
    if (picker.files?.length) transfer(picker.files[0]);
    picker.value = '';
  }

  const status = $derived.by(() => {
    if (!outcome || outcome.kind === 'refused') return '';
    return outcome.kind === 'opened' ? wordIntake(language, outcome.intake) : text[outcome.kind];
  });
</script>

<div data-transfer>
  <div class="row">
    <button type="button" class="button small" onclick={() => transfer()}>{text.save}</button>
    <button type="button" class="button small" onclick={() => picker.click()}>{text.open}</button>
    <!-- It accepts any kind, since a chat app may rename the file. -->
    <input type="file" hidden bind:this={picker} {onchange} />
  </div>
  <div class="note" aria-live="polite" data-status>{status}</div>
  {#if outcome?.kind === 'refused'}<Notice>{text.refused(text.trouble[outcome.trouble])}</Notice>{/if}
  {#if outcome?.kind === 'opened'}
    {#if outcome.intake.leftOut > 0}<Notice>{text.leftOut(outcome.intake.leftOut)}</Notice>{/if}
    {#if !outcome.isStored}<Notice>{text.unsaved}</Notice>{/if}
  {/if}
  {#if task.failure}<FailureNotice error={task.failure} onretry={() => task.retry()} />{/if}
</div>

<style>
  .note:not(:empty) {
    margin-top: var(--space-2);
  }
</style>
