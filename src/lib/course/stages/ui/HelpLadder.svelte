<!-- Help with one function, by degrees: a hint, a nearer hint, its lines shuffled, and the answer. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { keep, kept } from '$lib/base/browser.ts';
  import { nameIn } from '$lib/base/index.ts';
  import { ListingLines } from '$lib/race/browser.ts';
  import { Segmented, useText } from '$lib/ui/browser.ts';
  import { spanOf } from '../functions.ts';
  import { isEmptied } from '../skeleton.ts';
  import { hintText } from '../words/help.ts';
  import { stageText } from '../words/stage.ts';
  import LineOrder from './LineOrder.svelte';
  import Sentence from './Sentence.svelte';
  import type { Workshop } from './workshop.svelte.ts';

  let { workshop, onchoose }: { workshop: Workshop; onchoose: (name: string) => void } = $props();

  const [NEARER, SHUFFLED, ANSWER] = [1, 2, 3];

  const [text, hints] = [useText(stageText), useText(hintText)];
  const { stage, answer, source } = untrack(() => workshop);
  const { language } = answer;
  const lastHelped = stage.tasks.find((task) => task === kept(`stage-${stage.number}/helped`));
  let name = $state(lastHelped ?? stage.tasks.find((task) => isEmptied(source, task)) ?? stage.tasks[0]);
  const key = $derived(`${stage.number}/${name}`);
  const degree = $derived(Number(kept(`stage-${key}/help`)) || 0);
  const span = $derived(spanOf(answer, name));

  function choose(task: string): void {
    name = task;
    keep(`stage-${stage.number}/helped`, task);
    onchoose(task);
  }
</script>

<div class="stack" data-help={degree}>
  {#if stage.tasks.length > 1}
    <div>
      <Segmented
        label={text.helpWith}
        choices={stage.tasks}
        value={name}
        nameOf={(task) => nameIn(language, task)}
        onchange={choose}
      />
    </div>
  {/if}
  <div class="stack" aria-live="polite">
    {#if degree < SHUFFLED}<Sentence text={hints[key][0]} {language} />{/if}
    {#if degree === NEARER}<Sentence text={hints[key][1]} {language} />{/if}
  </div>
  {#if degree === SHUFFLED}
    {#key name}<LineOrder {workshop} {name} onput={() => onchoose(name)} />{/key}
  {:else if degree === ANSWER}
    <ListingLines lines={answer.listing.lines.slice(span?.from, span?.to)} />
  {/if}
  <div>
    <button type="button" class="link" onclick={() => keep(`stage-${key}/help`, (degree + 1) % (ANSWER + 1))}>
      {text.degrees[degree]}
    </button>
  </div>
</div>
