<!-- Whether a tour exists, said before any search starts. -->
<script lang="ts">
  import { isRectangle, isWithinReach, reasonAgainst, type ShapePuzzle } from '$lib/engine/index.ts';
  import { verdictText } from '../../holes/words/verdict.ts';
  import { solvePath } from '../../solve/solve-path.ts';
  import { wordReason, wordStartProof } from '$lib/base/index.ts';
  import type { Player } from '$lib/race/browser.ts';
  import { FailureNotice, getLanguage, Link, useText } from '$lib/ui/browser.ts';
  import { compareText } from '../words.ts';
  import type { Answers } from './answers.ts';

  interface Props {
    player: Player;
    answers: Answers;
    /** Offers nothing, and keeps quiet about a whole rectangle that has a tour. */
    folded: boolean;
    ondraw: () => void;
  }

  let { player, answers, folded, ondraw }: Props = $props();

  const language = getLanguage();
  const text = useText(compareText);
  const holed = useText(verdictText);
  const { puzzles } = $derived(answers);
  const tasks = $derived(puzzles.flatMap((puzzle) => Object.values(answers.tasksFor(puzzle))));

  /** The proof's name and its sentence, if there is no tour. */
  function proofAgainst(puzzle: ShapePuzzle): [name: string, why: string] | null {
    if (isRectangle(puzzle)) {
      const reason = reasonAgainst(puzzle);
      return reason && [reason, wordReason(reason, puzzle, language)];
    }
    const { answer } = answers.tasksFor(puzzle).verdict;
    if (answer?.exists !== false) return null;
    return [answer.evidence.proof, wordStartProof(answer.evidence, puzzle, language)];
  }
</script>

<div
  class={[
    'verdict',
    'note',
    'offstage',
    { folded, quiet: puzzles.every((puzzle) => isRectangle(puzzle) && answers.hasTour(puzzle)) },
  ]}
>
  <p>
    {#each puzzles as puzzle, i (i)}
      {const proof = $derived(proofAgainst(puzzle))}
      {const { verdict, starts } = $derived(answers.tasksFor(puzzle))}
      {#if proof}
        <span data-verdict={proof[0]}>
          <strong>{text.none(puzzle.closed)}</strong>
          {proof[1]}
          <Link to={solvePath(puzzle)}>{text.seeWhy}</Link>
        </span>
      {:else if answers.hasTour(puzzle)}
        <span data-verdict="exists">
          {text.exists(puzzle.closed)}
          <Link to={solvePath(puzzle)}>{text.seeOne}</Link>
        </span>
      {:else if verdict.status === 'working'}
        <span>{holed.working}…</span>
      {:else if !verdict.failure}
        <span data-verdict="undecided">
          {holed.undecided}
          {isWithinReach(puzzle) ? holed.spent : holed.tooLarge}
        </span>
      {/if}
      {#if starts.status === 'working'}
        <span>{holed.checkingStarts}…</span>
      {:else if starts.answer?.undecided.length}
        <span>{holed.undecidedStarts(starts.answer.undecided.length)}</span>
      {/if}
    {/each}
  </p>
  <span class="hint">{text.pickStart}</span>
  <button type="button" class="link" data-draw onclick={ondraw}>{text.draw}</button>
  <label>
    <input
      type="checkbox"
      disabled={!isRectangle(puzzles[0]) && !isWithinReach(puzzles[0])}
      bind:checked={() => player.setup.shade, (shade) => player.display({ shade })}
    />
    {text.shade}
  </label>
</div>
{#each tasks as task (task)}
  {#if task.failure}<FailureNotice error={task.failure} onretry={() => task.retry()} />{/if}
{/each}

<style>
  .verdict {
    display: flex;
    align-items: baseline;
    flex-wrap: wrap;
    gap: 2px var(--space-4);
  }

  p {
    flex: 1 1 16rem;
    margin: 0;
    color: var(--ink);
  }

  p span {
    margin-right: 0.5em;
  }

  strong {
    color: var(--amber);
  }

  .folded.quiet,
  .folded > :not(p) {
    display: none;
  }
</style>
