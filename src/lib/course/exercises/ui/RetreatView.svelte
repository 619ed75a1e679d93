<script lang="ts">
  import type { Action, Square } from '$lib/engine/index.ts';
  import { nameOf } from '$lib/base/index.ts';
  import {
    carry,
    MarkLayer,
    PathBoard,
    RetreatLayer,
    RingLayer,
    SEARCH_COLOURS,
    useText,
  } from '$lib/ui/browser.ts';
  import { retreatSlip, type RetreatQuestion } from '../backtracking.ts';
  import { exerciseText } from '../words.ts';
  import Card from './Card.svelte';

  let { question, onmark }: { question: RetreatQuestion; onmark: (right: boolean) => void } = $props();

  const text = useText(exerciseText).retreat;
  const { run, position, answer, lifted, onward } = $derived(question);
  const kept = $derived(position.path.slice(0, -lifted.length));
  const retreats = $derived(
    lifted.map((square, i): Action => ({
      kind: 'lift',
      square,
      parent: lifted[i + 1] ?? answer,
      halt: null,
    })),
  );
  let picked: Square | null = $state(
    carry(
      () => question,
      (): Square | null => picked,
    ) ?? null,
  );

  function onpick(square: Square): void {
    if (picked !== null) return;
    picked = square;
    onmark(square === answer);
  }

  const feedback = $derived.by(() => {
    if (picked === null) return [];
    const slip = retreatSlip(question, picked);
    const [from, to] = [nameOf(run, answer), nameOf(run, onward)];
    return [
      ...(slip ? [text.slip[slip](nameOf(run, picked))] : []),
      text.answer(lifted.length, from, kept.length, to),
      ...(lifted.includes(onward) ? [text.freed(to, from)] : []),
    ];
  });
</script>

<Card
  ask={text.ask}
  note={text.key}
  colour={SEARCH_COLOURS[run.strategy]}
  mark={picked === null ? null : picked === answer ? 'right' : 'wrong'}
  {feedback}
>
  {#snippet picture()}
    <PathBoard spelledOut size={run} path={picked === null ? position.path : kept} {onpick}>
      {#snippet under()}
        {#if picked !== null}
          {#if picked !== answer}<MarkLayer kind="fault" squares={[picked]} />{/if}
          <RetreatLayer recent={[...retreats].reverse()} />
        {/if}
      {/snippet}
      {#if picked !== null}<RingLayer squares={[onward]} />{/if}
    </PathBoard>
  {/snippet}
</Card>
