<!-- A question on a tiny recursive function, marked by running it. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { GREATEST_SEED } from '../exercises/question.ts';
  import SeededSheet from '../exercises/ui/SeededSheet.svelte';
  import {
    CALL_KINDS,
    completeQuestion,
    predictQuestion,
    type CallKind,
  } from '../recursion/down/questions.ts';
  import CompleteView from '../recursion/down/ui/CompleteView.svelte';
  import PredictView from '../recursion/down/ui/PredictView.svelte';
  import { downText } from '../recursion/down/words.ts';
  import { readChoice, readWhole } from '$lib/base/index.ts';
  import { Figure, readProps, useText } from '$lib/ui/browser.ts';

  interface Props {
    /** `predict` or `complete`. */
    kind: CallKind;
    /** Chooses the first question. */
    seed?: number | string;
    /** The caption. */
    children?: Snippet;
  }

  let props: Props = $props();

  const { title } = useText(downText);
  const [kind, firstSeed] = untrack(() =>
    readProps(
      'CallExercise',
      () =>
        [
          readChoice(String(props.kind), CALL_KINDS, 'kind'),
          readWhole(String(props.seed ?? 1), 0, GREATEST_SEED, 'seed'),
        ] as const,
    ),
  );
</script>

<Figure bare caption={props.children}>
  <SeededSheet
    name={title[kind]}
    exercise="{kind}-call"
    {firstSeed}
    seedAfter={(seed) => seed + 1}
    data-call-exercise={kind}
  >
    {#snippet children(seed, onmark)}
      {#if kind === 'predict'}<PredictView question={predictQuestion(seed)} {onmark} />
      {:else}<CompleteView question={completeQuestion(seed)} {onmark} />{/if}
    {/snippet}
  </SeededSheet>
</Figure>
