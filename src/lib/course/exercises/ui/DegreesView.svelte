<script lang="ts">
  import { MOVES, type Move } from '$lib/engine/index.ts';
  import { nameOf } from '$lib/base/index.ts';
  import { MoveArrow } from '$lib/race/browser.ts';
  import {
    CandidateLayer,
    carry,
    ExitsLayer,
    MarkLayer,
    MoveNumberLayer,
    PathBoard,
    useText,
  } from '$lib/ui/browser.ts';
  import { wrongDegrees, type DegreesQuestion } from '../heuristic.ts';
  import { knightOf } from '../position.ts';
  import { exerciseText } from '../words.ts';
  import Card from './Card.svelte';
  import { mention } from './sentences.ts';

  interface Props {
    question: DegreesQuestion;
    /** Asks without naming s[] or exits. */
    basic: boolean;
    onmark: (right: boolean) => void;
  }

  let { question, basic, onmark }: Props = $props();

  const { degrees: text, jumps, tags } = useText(exerciseText);
  const entryOf = (move: Move): string => (basic ? jumps.entry(move) : `s[${move}]`);
  const { run, position, answer } = $derived(question);
  const carried = carry(
    () => question,
    (): [(number | null)[], Move[] | null] => [given, wrong],
  );
  const given: (number | null)[] = $state(carried?.[0] ?? MOVES.map(() => null));
  let wrong: Move[] | null = $state(carried?.[1] ?? null);
  let lit: Move | null = $state(null);
  /** The wrong entry that the board explains. */
  const fault = $derived.by(() => (wrong?.length ? position.options[(lit ?? wrong[0]) - 1] : null));

  function check(): void {
    if (wrong) return;
    [wrong, lit] = [wrongDegrees(question, given), null];
    onmark(wrong.length === 0);
  }

  const feedback = $derived.by(() => {
    if (!wrong) return [];
    if (!fault) {
      if (basic) return [jumps.right];
      const free = MOVES.filter((move) => answer[move - 1] !== null);
      return [text.right(free.sort((a, b) => Number(answer[a - 1]) - Number(answer[b - 1])).join(', '))];
    }
    const { move, target, exits } = fault;
    const others = wrong.filter((other) => other !== move).map(entryOf);
    let why = text.off(move, !basic);
    if (target !== null)
      why = exits
        ? text.count(mention(run, position, target), !basic)
        : text.visited(move, nameOf(run, target), !basic);
    return others.length > 0 ? [why, text.others(others)] : [why];
  });
</script>

<Card
  ask={basic ? jumps.ask : text.ask}
  note={tags}
  colour={basic ? undefined : 'teal'}
  mark={wrong && (fault ? 'wrong' : 'right')}
  {feedback}
>
  {#snippet picture()}
    <PathBoard spelledOut size={run} path={position.path}>
      {#snippet under()}
        {#if fault && fault.target !== null}<MarkLayer kind="fault" squares={[fault.target]} />{/if}
      {/snippet}
      {#if fault?.exits && fault.target !== null}
        <ExitsLayer from={fault.target} exits={fault.exits} />
        <CandidateLayer options={[{ ...fault, status: 'waiting' }]} degrees />
      {:else if wrong && !fault}
        <CandidateLayer options={position.options} degrees />
      {/if}
      <MoveNumberLayer from={knightOf(position)} lit={wrong ? null : lit} />
    </PathBoard>
  {/snippet}
  <div class="entries">
    {#each MOVES as move (move)}
      <div>
        <span class="note" aria-hidden="true">{move}<MoveArrow {move} /></span>
        {#if wrong?.includes(move)}
          <button
            type="button"
            class="button"
            aria-label="{entryOf(move)}:  {answer[move - 1] ?? text.none}"
            onclick={() => (lit = move)}
          >
            {#if given[move - 1] !== null}<s>{given[move - 1]}</s>{/if}<b>{answer[move - 1] ?? '–'}</b>
          </button>
        {:else}
          <select
            aria-label={entryOf(move)}
            disabled={wrong !== null}
            bind:value={given[move - 1]}
            onfocus={() => (lit = move)}
            onblur={() => (lit = null)}
          >
            <option value={null} aria-label={text.none}>–</option>
            {#each { length: 9 }, degree (degree)}<option value={degree}>{degree}</option>{/each}
          </select>
        {/if}
      </div>
    {/each}
  </div>
  <button
    type="button"
    class={wrong ? 'visually-hidden' : 'button primary'}
    aria-disabled={wrong !== null}
    onclick={check}
  >
    {text.check}
  </button>
</Card>

<style>
  .entries {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: 2px;
  }

  span {
    display: flex;
    align-items: center;
    justify-content: center;
  }

  select,
  .entries button {
    width: 100%;
    height: 2.5rem;
    padding: 0;
    text-align: center;
    text-align-last: center;
    appearance: none;
  }

  s {
    font-size: var(--text-small);
  }

  select,
  b {
    color: var(--degree);
    font-weight: 700;
    opacity: 1;
  }

  .entries button {
    gap: 0.25em;
    border-color: var(--amber);
    background: var(--amber-soft);
  }
</style>
