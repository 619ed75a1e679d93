<!-- Offers the arrays that a program wrote, with our guess chosen, for the student to confirm. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { LONGEST_SIDE, rectangleOf } from '$lib/engine/index.ts';
  import { isPartialSize, readSize, writeSize } from '$lib/base/index.ts';
  import { TextInput, useText } from '$lib/ui/browser.ts';
  import { PRINTED } from '../../record/report.ts';
  import { runViewText } from '../../words/view.ts';
  import ArrayPicture from './ArrayPicture.svelte';
  import type { Study } from './study.svelte.ts';

  let { study, isRunning }: { study: Study; isRunning: boolean } = $props();

  const id = $props.id();
  const text = useText(runViewText);
  const { candidates, watched, size } = $derived(study);
  let card: HTMLElement;
  let button: HTMLElement | undefined = $state();

  /** Leaving the field makes it take or refuse what was typed. Not every browser leaves it for a button. */
  async function confirm(): Promise<void> {
    button?.focus();
    await tick();
    const refused = card.querySelector<HTMLElement>('[aria-invalid=true]');
    if (refused) refused.focus();
    else study.confirm();
  }
</script>

<div bind:this={card} class="card row" data-board-question>
  <div class="row" role="radiogroup" aria-labelledby={id}>
    <b {id}>{text.ask}</b>
    {#each candidates as candidate (candidate)}
      {const isChosen = $derived(candidate.name === watched?.candidate.name)}
      <label class={['array', { isChosen }]}>
        <input
          type="radio"
          class="visually-hidden"
          name={id}
          checked={isChosen}
          onchange={() => study.choose(candidate)}
        />
        <ArrayPicture {candidate} />
        <code>{candidate.name === PRINTED ? text.printed : candidate.name}</code>
      </label>
    {/each}
  </div>
  {#if size}
    <div class="row">
      <label class="note" for="{id}-size">{text.size}</label>
      <TextInput
        id="{id}-size"
        value={writeSize(rectangleOf(size))}
        isPartial={isPartialSize}
        apply={(typed) => (study.givenSize = readSize(typed, LONGEST_SIDE))}
      />
      <button
        bind:this={button}
        type="button"
        class="button primary"
        data-confirm
        disabled={isRunning}
        onclick={confirm}
      >
        {text.confirm}
      </button>
    </div>
  {/if}
</div>

<style>
  /* A refused size hangs below the whole card. */
  .card {
    --width: 4rem;
    position: relative;
    justify-content: space-between;
    padding: var(--space-2);
    font-size: var(--text-small);
  }

  .array {
    position: relative;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    max-width: 100%;
    padding: 0 var(--space-2);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    cursor: pointer;
  }

  .isChosen {
    border-color: var(--path);
    background: var(--path-soft);
  }

  input:focus-visible ~ code {
    outline: 2px solid var(--path);
    outline-offset: 2px;
  }

  code {
    padding: 0;
    background: none;
    overflow-wrap: anywhere;
  }
</style>
