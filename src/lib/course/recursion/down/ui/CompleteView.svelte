<!-- Which line is missing? The function is run with the one chosen, and can be stepped. Only the first try counts. -->
<script lang="ts">
  import { readerLanguage } from '$lib/base/browser.ts';
  import { carry, useText } from '$lib/ui/browser.ts';
  import Card from '../../../exercises/ui/Card.svelte';
  import Choices from '../../../exercises/ui/Choices.svelte';
  import { statementText } from '../program.ts';
  import { runWith, type CompleteQuestion } from '../questions.ts';
  import type { DownRun } from '../run.ts';
  import { downText } from '../words.ts';
  import DownCode from './DownCode.svelte';
  import DownStepper from './DownStepper.svelte';

  let { question, onmark }: { question: CompleteQuestion; onmark: (right: boolean) => void } = $props();

  const text = useText(downText);
  const { body, n, output, blank, choices } = $derived(question);
  /** By each choice's place. */
  const names = $derived(
    Object.fromEntries(choices.map((choice, i) => [i, statementText(choice, readerLanguage.value)])),
  );
  const tried: string[] = $state(
    carry(
      () => question,
      (): string[] => tried,
    ) ?? [],
  );
  const chosen = $derived(tried.at(-1));
  const run = $derived(chosen === undefined ? null : runWith(question, choices[Number(chosen)]));
  const isRight = $derived(run?.output === output);

  function onchoose(choice: string): void {
    if (tried.push(choice) === 1) onmark(isRight);
  }

  const unbroken = (printed: string): string => printed.replaceAll(' ', '\u00a0');

  function resultOf(run: DownRun): string {
    if (run.output === null)
      return text.endless(run.states[run.states.length - 1].frames.slice(0, 4).join(', '));
    return run.output === '' ? text.printsNothing : text.prints(unbroken(run.output));
  }
</script>

<Card
  ask={text.complete(n, unbroken(output))}
  mark={isRight ? 'right' : 'wrong'}
  feedback={run ? [resultOf(run), text.stepIt] : []}
>
  {#snippet picture()}
    {#if run}{#key run}<DownStepper {run} />{/key}
    {:else}<DownCode body={body.map((statement, i) => (i === blank ? null : statement))} />{/if}
  {/snippet}
  <Choices
    label={text.title.complete}
    choices={Object.keys(names)}
    {names}
    chosen={tried}
    revealed={isRight ? (chosen ?? null) : null}
    {onchoose}
    --choice-width="9rem"
  />
</Card>
