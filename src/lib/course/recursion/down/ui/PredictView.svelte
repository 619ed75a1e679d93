<!-- What does this call print? Once it is answered, the call can be stepped. -->
<script lang="ts">
  import { carry, useText } from '$lib/ui/browser.ts';
  import Card from '../../../exercises/ui/Card.svelte';
  import Choices from '../../../exercises/ui/Choices.svelte';
  import type { PredictQuestion } from '../questions.ts';
  import { runDown } from '../run.ts';
  import { downText } from '../words.ts';
  import DownCode from './DownCode.svelte';
  import DownStepper from './DownStepper.svelte';

  let { question, onmark }: { question: PredictQuestion; onmark: (right: boolean) => void } = $props();

  const text = useText(downText);
  const { body, n, output, choices } = $derived(question);
  const outputs = $derived(choices.map((choice) => choice.output));
  let chosen: string | null = $state(
    carry(
      () => question,
      (): string | null => chosen,
    ) ?? null,
  );
  const slip = $derived(choices.find((choice) => choice.output === chosen)?.slip);

  function onchoose(choice: string): void {
    chosen = choice;
    onmark(choice === output);
  }
</script>

<Card
  ask={text.predict(n)}
  mark={chosen === output ? 'right' : 'wrong'}
  feedback={chosen ? [slip ? text.slip[slip] : text.rule, text.stepIt] : []}
>
  {#snippet picture()}
    {#if chosen}<DownStepper run={runDown(body, n)} />{:else}<DownCode {body} />{/if}
  {/snippet}
  <Choices
    label={text.output}
    choices={outputs}
    names={Object.fromEntries(outputs.map((each) => [each, each]))}
    chosen={chosen ? [chosen] : []}
    revealed={chosen && output}
    {onchoose}
    --choice-width="8rem"
  />
</Card>
