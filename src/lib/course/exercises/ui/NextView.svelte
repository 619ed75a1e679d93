<script lang="ts">
  import type { Square } from '$lib/engine/index.ts';
  import { CandidateLayer, carry, MarkLayer, MoveNumberLayer, PathBoard, useText } from '$lib/ui/browser.ts';
  import type { NextQuestion } from '../heuristic.ts';
  import { knightOf } from '../position.ts';
  import { exerciseText } from '../words.ts';
  import Card from './Card.svelte';
  import { explainStep } from './sentences.ts';

  let { question, onmark }: { question: NextQuestion; onmark: (right: boolean) => void } = $props();

  const text = useText(exerciseText);
  const { run, position, answer } = $derived(question);
  let picked: Square | null = $state(
    carry(
      () => question,
      (): Square | null => picked,
    ) ?? null,
  );

  function onpick(square: Square): void {
    if (picked !== null || square === knightOf(position)) return;
    picked = square;
    onmark(square === answer);
  }
</script>

<Card
  ask={text.next.ask}
  note={[text.tags, text.next.key].join(text.gap)}
  colour="teal"
  mark={picked === null ? null : picked === answer ? 'right' : 'wrong'}
  feedback={picked === null ? [] : explainStep(text, run, position, picked)}
>
  {#snippet picture()}
    <PathBoard spelledOut size={run} path={position.path} {onpick}>
      {#snippet under()}
        {#if picked !== null && picked !== answer}<MarkLayer kind="fault" squares={[picked]} />{/if}
      {/snippet}
      {#if picked !== null}<CandidateLayer options={position.options} degrees />{/if}
      <MoveNumberLayer from={knightOf(position)} except={position.path} />
    </PathBoard>
  {/snippet}
</Card>
