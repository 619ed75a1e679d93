<!-- The placements to tick, in order, each with the candidates that its slot had. -->
<script lang="ts">
  import { useText } from '$lib/ui/browser.ts';
  import { isUndone, type UndoQuestion } from '../undo.ts';
  import { puzzleExerciseText } from '../words.ts';
  import { termsText } from '$lib/race/index.ts';

  interface Props {
    question: UndoQuestion;
    /** Slots. */
    ticked: readonly number[];
    revealed: boolean;
    ontoggle: (slot: number) => void;
  }

  let { question, ticked, revealed, ontoggle }: Props = $props();

  const { undo: text } = useText(puzzleExerciseText);
  const allTerms = useText(termsText);
  const statusOf = (candidate: number, value: number): keyof typeof text.status =>
    candidate === value ? 'placed' : candidate < value ? 'tried' : 'waiting';
</script>

<div role="group" aria-label={text.list} class={{ revealed }}>
  {#each question.listed as { slot, value, number, candidates } (slot)}
    {const undone = $derived(revealed && isUndone(question, slot))}
    <label class={{ undone, wrong: revealed && undone !== ticked.includes(slot) }}>
      <input
        type="checkbox"
        value={slot}
        checked={ticked.includes(slot)}
        disabled={revealed}
        onchange={() => ontoggle(slot)}
      />
      <b>{number}</b>
      <span class="slot">{allTerms[question.puzzle.name].slot(slot)}</span>
      <span class="candidates">
        {#each candidates as candidate (candidate)}
          {const status = $derived(statusOf(candidate, value))}
          <span class={status}>
            {candidate}<span class="visually-hidden">
              ({undone && status === 'placed' ? text.undone : text.status[status]})
            </span>
          </span>
        {/each}
      </span>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    font-size: var(--text-small);
    line-height: 1.35;
  }

  label {
    display: flex;
    gap: 0.5em;
    align-items: center;
    min-height: 1.75rem;
    padding-inline: 0.5em;
    border-bottom: 1px solid var(--rule);
  }

  /* On a phone the mark needs the room of the placements that were rightly left. */
  @media (max-width: 30rem) {
    .revealed label:not(.undone, .wrong) {
      display: none;
    }
  }

  .wrong {
    box-shadow: inset 4px 0 var(--amber);
    background: var(--amber-soft);
  }

  input {
    flex: none;
    margin: 0;
  }

  b {
    padding-inline: 0.25em;
    border-radius: 0.3em;
    background: var(--ink);
    color: var(--paper);
    font-size: 0.875em;
  }

  .slot {
    white-space: nowrap;
  }

  .candidates {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
  }

  .candidates > span {
    position: relative;
    width: 1.25em;
    border: 1px solid;
    border-radius: 0.3em;
    color: var(--path);
    text-align: center;
  }

  .candidates > .tried {
    background: linear-gradient(to top left, transparent 47%, currentColor 48% 52%, transparent 53%);
    color: var(--muted);
  }

  .candidates > .placed {
    border-color: var(--path);
    background: var(--path);
    color: var(--paper);
  }

  .undone .slot {
    color: var(--red);
  }

  .undone .placed {
    border-color: var(--red);
    background:
      linear-gradient(to top left, transparent 47%, var(--red) 48% 52%, transparent 53%), var(--red-soft);
    color: var(--red);
  }
</style>
