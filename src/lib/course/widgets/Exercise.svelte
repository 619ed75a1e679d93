<!-- A question made from a seed and marked by the engine. There is always another. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { EXERCISE_STRATEGIES, type ExerciseStrategy } from '../exercises/position.ts';
  import {
    anotherSeed,
    GREATEST_SEED,
    KINDS,
    questionFor,
    takesStrategy,
    type Kind,
  } from '../exercises/question.ts';
  import BigOView from '../exercises/ui/BigOView.svelte';
  import DegreesView from '../exercises/ui/DegreesView.svelte';
  import ExistsView from '../exercises/ui/ExistsView.svelte';
  import NextView from '../exercises/ui/NextView.svelte';
  import RetreatView from '../exercises/ui/RetreatView.svelte';
  import SeededSheet from '../exercises/ui/SeededSheet.svelte';
  import TraceView from '../exercises/ui/TraceView.svelte';
  import { exerciseText } from '../exercises/words.ts';
  import { readChoice, readWhole } from '$lib/base/index.ts';
  import { Figure, readProps, useText } from '$lib/ui/browser.ts';

  interface Props {
    /** `degrees`, `next`, `retreat`, `trace`, `exists` or `big-o`. */
    kind: Kind;
    /** Chooses the first question. */
    seed?: number | string;
    /** The search that `retreat` and `trace` ask about: `dfs` (the default) or `warnsdorff`. */
    strategy?: ExerciseStrategy;
    /** Words `degrees` for a reader who has not met s[]. */
    basic?: boolean;
    /** The caption. */
    children?: Snippet;
  }

  let props: Props = $props();

  const text = useText(exerciseText);
  const [kind, firstSeed, strategy] = untrack(() =>
    readProps(
      'Exercise',
      () =>
        [
          readChoice(String(props.kind), KINDS, 'kind'),
          readWhole(String(props.seed ?? 1), 0, GREATEST_SEED, 'seed'),
          readChoice(props.strategy ?? 'dfs', EXERCISE_STRATEGIES, 'strategy'),
        ] as const,
    ),
  );
  const basic = untrack(() => kind === 'degrees' && !!props.basic);
</script>

<Figure bare caption={props.children}>
  <SeededSheet
    name={basic ? text.jumps.title : text.title[kind]}
    exercise={takesStrategy(kind) ? `${kind}-${strategy}` : kind}
    {firstSeed}
    seedAfter={(seed) => anotherSeed(kind, seed, strategy)}
    data-exercise={kind}
    data-strategy={strategy}
  >
    {#snippet children(seed, onmark)}
      {const question = $derived(questionFor(kind, seed, strategy))}
      {#if question.kind === 'degrees'}<DegreesView {question} {basic} {onmark} />
      {:else if question.kind === 'next'}<NextView {question} {onmark} />
      {:else if question.kind === 'retreat'}<RetreatView {question} {onmark} />
      {:else if question.kind === 'trace'}<TraceView {question} {onmark} />
      {:else if question.kind === 'exists'}<ExistsView {question} {onmark} />
      {:else}<BigOView {question} {onmark} />
      {/if}
    {/snippet}
  </SeededSheet>
</Figure>
