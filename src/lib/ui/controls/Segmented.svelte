<!-- One choice of a few, all in view. -->
<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    choices: readonly Value[];
    value: Value;
    nameOf: (choice: Value) => string;
    onchange: (choice: Value) => void;
  }

  let { label, choices, value, nameOf, onchange }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each choices as choice (choice)}
    <button type="button" aria-pressed={choice === value} onclick={() => onchange(choice)}>
      {nameOf(choice)}
    </button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    max-width: 100%;
    padding: 2px;
    border-radius: calc(var(--radius) + 2px);
    background: var(--sunken);
    box-shadow: inset 0 0 0 1px var(--rule);
    font-size: var(--text-small);
    line-height: 1.2;
  }

  button {
    min-height: var(--segment-height, 1.875rem);
    padding: 2px var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: none;
    color: var(--muted);
  }

  button:hover {
    color: var(--ink);
  }

  [aria-pressed='true'] {
    border-color: var(--edge);
    background: var(--raised);
    color: var(--ink);
  }

  @media (max-width: 30rem) {
    button {
      padding-inline: var(--space-2);
    }
  }
</style>
