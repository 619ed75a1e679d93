<!-- What surrounds an exercise: its title above, and below it the tally and the way to another. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { progressText, resets, type ExerciseProgress } from '$lib/base/browser.ts';
  import { getPresentation, PresentButton, setCarryScope, useText } from '$lib/ui/browser.ts';
  import { exerciseText } from '../words.ts';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    name: string;
    progress: ExerciseProgress;
    /** The button's label, if not the usual one. */
    another?: string;
    onanother: () => void;
    children: Snippet;
  }

  let { name, progress, another, onanother, children, ...hooks }: Props = $props();

  const text = useText(progressText);
  const usual = useText(exerciseText);
  const { right, tried } = $derived(progress.tally);
  const presentation = getPresentation();
  let sheet: HTMLElement;

  // An answer from before a reset would lock the question, and leave no way to earn its credit.
  setCarryScope(() => resets.count);

  // The new question begins above the button, and on a phone out of sight.
  function turn(): void {
    onanother();
    sheet.focus({ preventScroll: true });
    if (sheet.getBoundingClientRect().top < 0) sheet.scrollIntoView();
  }
</script>

<div class="sheet card" role="group" aria-label={name} tabindex="-1" bind:this={sheet} {...hooks}>
  <p class="name">{name}</p>
  {#key resets.count}{@render children()}{/key}
  <div class="foot">
    <span class="note" data-right={right} data-tried={tried}>
      {#if tried > 0}{text.tally(right, tried)}{/if}
    </span>
    <button type="button" class="button small" data-another onclick={turn}>{another ?? usual.another}</button>
    {#if !presentation?.transports.size}<div class="present offstage"><PresentButton isIconOnly /></div>{/if}
  </div>
  {#if progress.unsaved && tried > 0}<p class="note" data-unsaved>{text.unsaved[progress.unsaved]}</p>{/if}
</div>

<style>
  .sheet {
    outline: none;
    scroll-margin-top: var(--sticky-top);
  }

  p {
    margin: 0;
  }

  .name {
    font-weight: 700;
  }

  .foot {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    margin-top: var(--space-2);
  }

  span {
    flex: 1;
  }

  .present {
    margin: calc(-1 * var(--space-1));
  }

  @media print {
    .present {
      display: none;
    }
  }
</style>
