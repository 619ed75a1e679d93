<script lang="ts">
  import { sizeName, squareName, wordReason } from '$lib/base/index.ts';
  import { carry, getLanguage, MarkLayer, PathBoard, useText } from '$lib/ui/browser.ts';
  import { VERDICTS, type ExistsQuestion, type Existence } from '../exists.ts';
  import { exerciseText } from '../words.ts';
  import Card from './Card.svelte';
  import Choices from './Choices.svelte';

  let { question, onmark }: { question: ExistsQuestion; onmark: (right: boolean) => void } = $props();

  const language = getLanguage();
  const { exists: text, title } = useText(exerciseText);
  const { puzzle, answer, path, marked } = $derived(question);
  let chosen: Existence | null = $state(
    carry(
      () => question,
      (): Existence | null => chosen,
    ) ?? null,
  );

  function onchoose(verdict: Existence): void {
    chosen = verdict;
    onmark(verdict === answer);
  }

  const why = $derived(
    answer === 'yes' ? [text.tour] : [wordReason(answer, puzzle, language), text.marked[answer]],
  );
</script>

<Card
  ask={text.ask(sizeName(puzzle), squareName(puzzle.start))}
  mark={chosen && (chosen === answer ? 'right' : 'wrong')}
  feedback={chosen ? why : []}
  --phone-board-height="14rem"
>
  {#snippet picture()}
    <PathBoard spelledOut size={puzzle} path={chosen ? path : path.slice(0, 1)}>
      {#snippet under()}
        {#if chosen}<MarkLayer kind="fault" squares={marked} />{/if}
      {/snippet}
    </PathBoard>
  {/snippet}
  <Choices
    label={title.exists}
    choices={VERDICTS}
    names={text.choice}
    chosen={chosen ? [chosen] : []}
    revealed={chosen && answer}
    {onchoose}
  />
</Card>
