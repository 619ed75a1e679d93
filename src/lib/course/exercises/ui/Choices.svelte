<!-- Answers to choose from. Those found wrong turn amber; the right one is shown once it is `revealed`. -->
<script lang="ts" generics="Choice extends string">
  interface Props {
    label: string;
    choices: readonly Choice[];
    names: Record<Choice, string>;
    chosen: readonly Choice[];
    revealed: Choice | null;
    onchoose: (choice: Choice) => void;
  }

  let { label, choices, names, chosen, revealed, onchoose }: Props = $props();

  const stateOf = (choice: Choice): 'right' | 'wrong' | null =>
    choice === revealed ? 'right' : chosen.includes(choice) ? 'wrong' : null;
</script>

<div role="group" aria-label={label} class={{ isRevealed: revealed !== null }}>
  {#each choices as choice (choice)}
    <button
      type="button"
      class={['button', stateOf(choice)]}
      data-choice={choice}
      aria-disabled={revealed !== null}
      onclick={() => revealed === null && onchoose(choice)}
    >
      <span aria-hidden="true">{{ right: '✓', wrong: '✕', none: '○' }[stateOf(choice) ?? 'none']}</span>
      {names[choice]}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--choice-width, 16rem), 100%), 1fr));
    gap: var(--space-1);
    font-size: var(--text-small);
    line-height: 1.3;
  }

  .button {
    justify-content: start;
    padding-inline: var(--space-2);
    text-align: left;
  }

  span {
    flex: 0 0 1em;
    color: var(--muted);
  }

  div .button.right {
    border-color: var(--path);
    background: var(--path-soft);
    opacity: 1;
  }

  div .button.wrong {
    border-color: var(--amber);
    background: var(--amber-soft);
    opacity: 1;
  }

  /* On a phone the mark needs the room of the answers that it does not speak of. */
  @media (max-width: 30rem) {
    .isRevealed .button:not(.right, .wrong) {
      display: none;
    }
  }
</style>
