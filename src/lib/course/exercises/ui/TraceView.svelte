<script lang="ts">
  import { traitsOf, type Action, type Square } from '$lib/engine/index.ts';
  import { nameOf } from '$lib/base/index.ts';
  import {
    MoveRose,
    CandidateLayer,
    carry,
    Icon,
    MarkLayer,
    MoveNumberLayer,
    PathBoard,
    RetreatLayer,
    SEARCH_COLOURS,
    useText,
  } from '$lib/ui/browser.ts';
  import type { TraceQuestion } from '../backtracking.ts';
  import { knightOf, type ReaderStep } from '../position.ts';
  import { exerciseText } from '../words.ts';
  import Card from './Card.svelte';
  import { explainStep } from './sentences.ts';

  let { question, onmark }: { question: TraceQuestion; onmark: (right: boolean) => void } = $props();

  const text = useText(exerciseText);
  const { run, positions, answer } = $derived(question);
  const carried = carry(
    () => question,
    (): [number, ReaderStep | null, number[]] => [taken, slip, slipped],
  );
  let taken: number = $state(carried?.[0] ?? 0);
  /** The wrong step now being explained. */
  let slip: ReaderStep | null = $state(carried?.[1] ?? null);
  const slipped: number[] = $state(carried?.[2] ?? []);

  const position = $derived(positions[taken]);
  const knight = $derived(knightOf(position));
  const finished = $derived(taken === answer.length);
  // Only what was tried from the knight's square is crossed out: other lifted squares are free again.
  const tried = $derived(
    position.options.flatMap(({ status, target }): Action[] =>
      status === 'tried' && target !== null
        ? [{ kind: 'lift', square: target, parent: knight, halt: null }]
        : [],
    ),
  );

  function take(step: ReaderStep): void {
    if (finished) return;
    slip = step === answer[taken] ? null : step;
    if (slip === null) {
      if (++taken === answer.length && slipped.length === 0) onmark(true);
    } else if (!slipped.includes(taken)) {
      if (slipped.push(taken) === 1) onmark(false);
    }
  }

  function onpick(square: Square): void {
    if (square !== knight) take(square === position.path.at(-2) ? 'backtrack' : square);
  }

  const mark = $derived(
    slip !== null || (finished && slipped.length > 0) ? 'wrong' : finished ? 'right' : null,
  );
  const feedback = $derived.by(() => {
    if (slip !== null) return [...explainStep(text, run, position, slip), text.trace.again];
    if (finished) return [slipped.length > 0 ? text.trace.slipped(slipped.length) : text.trace.perfect];
    if (taken === 0) return [];
    return [text.trace[answer[taken - 1] === 'backtrack' ? 'lifted' : 'placed'](nameOf(run, knight))];
  });
</script>

<Card ask={text.trace.ask[run.strategy]} colour={SEARCH_COLOURS[run.strategy]} {mark} {feedback}>
  {#snippet picture()}
    <PathBoard spelledOut size={run} path={position.path} {onpick}>
      {#snippet under()}
        {#if slip !== null}<MarkLayer kind="fault" squares={[slip === 'backtrack' ? knight : slip]} />{/if}
        <RetreatLayer recent={tried} />
      {/snippet}
      {#if slip !== null}
        <CandidateLayer
          options={position.options.filter(({ status }) => status !== 'tried')}
          degrees={traitsOf(run).showsDegrees}
        />
        <MoveNumberLayer from={knight} except={position.path} />
      {/if}
    </PathBoard>
  {/snippet}
  <div class="tools">
    <MoveRose />
    <div class="steps stack" data-taken={taken}>
      <span>{text.trace.step(Math.min(taken + 1, answer.length), answer.length)}</span>
      <div class="pips" aria-hidden="true">
        {#each answer as step, i (i)}
          <i
            class={[i < taken && (step === 'backtrack' ? 'lift' : 'place'), { slipped: slipped.includes(i) }]}
          ></i>
        {/each}
      </div>
      <button type="button" class="button" aria-disabled={finished} onclick={() => take('backtrack')}>
        <Icon name="backtrack" />{text.trace.backtrack}
      </button>
    </div>
  </div>
</Card>

<style>
  .tools {
    display: flex;
    gap: var(--space-4);
    align-items: center;
  }

  .steps {
    flex: 1;
  }

  .pips {
    display: flex;
    gap: var(--space-1);
  }

  i {
    flex: 1;
    height: 0.6rem;
    border-radius: 0.3rem;
    background: var(--rule);
  }

  .place {
    background: var(--path);
  }

  .lift {
    border-radius: 0;
    background: var(--red);
  }

  .slipped {
    outline: 2px solid var(--amber);
    outline-offset: 1px;
  }

  button {
    color: var(--red);
  }
</style>
