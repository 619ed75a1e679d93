<!-- Marks a class by the assignment in the address. -->
<script lang="ts">
  import { boardName } from '$lib/base/index.ts';
  import {
    ErrorBoundary,
    getLanguage,
    Link,
    Notice,
    QueryBinding,
    SINGLE_FILE,
    TaskProgress,
    useText,
  } from '$lib/ui/browser.ts';
  import { wordSearch } from '../../assessment/words/assignment.ts';
  import { readLab, writeLab } from '../../grade/address.ts';
  import { DEFAULT_LAB, type Lab } from '../../grade/lab.ts';
  import { totalOf, worthOf } from '../../grade/points.ts';
  import { useDrawing } from '../../grade/ui/drawing.ts';
  import WhenDrawn from '../../grade/ui/WhenDrawn.svelte';
  import { wordInput } from '../../grade/words/lab.ts';
  import { classText } from '../words/page.ts';
  import { resultText } from '../words/results.ts';
  import ClassCommand from './ClassCommand.svelte';
  import ClassMarks from './ClassMarks.svelte';
  import Intake from './Intake.svelte';
  import LinkField from './LinkField.svelte';
  import { office } from './office.svelte.ts';
  import TakesDrops from './TakesDrops.svelte';

  const [text, results, language] = [useText(classText), useText(resultText), getLanguage()];
  let lab = $state.raw(DEFAULT_LAB);
  let hasArrived = $state(false);
  const drawing = useDrawing(() => (hasArrived ? lab : null));
  const query = $derived(writeLab(lab));
  const { open, refusal } = $derived(office);

  async function arrive(asked: Lab): Promise<void> {
    lab = asked;
    await office.arrive();
    hasArrived = true;
  }

  async function reopen(id: string, own: string): Promise<void> {
    lab = readLab(own).state;
    await office.reopen(id);
  }
</script>

<div class="stack page">
  <h1 class="compact">{text.title}</h1>
  <QueryBinding read={readLab} onread={arrive} write={() => query} />
  <div class="stack card" data-assignment>
    <WhenDrawn {lab} {drawing}>
      {#snippet children({ trials })}
        {const search = $derived(wordSearch(trials[0].assignment, language))}
        <p>
          <b>
            {text.assignment(
              lab.board ? boardName(lab.board, language) : text.boards,
              trials.length,
              totalOf(worthOf(lab, trials)),
            )}
          </b>
          {wordInput(lab, language)}
          {search && text.search(search)}
        </p>
      {/snippet}
    </WhenDrawn>
    <div class="fields">
      <span class="change"><Link to="teach/lab/?{query}">{text.change}</Link></span>
      <LinkField onchange={(next) => (lab = next)} />
    </div>
  </div>

  {#if SINGLE_FILE}
    <ClassCommand {lab} name="class.zip">{text.single}</ClassCommand>
  {:else}
    <TakesDrops ondrop={(given) => office.take(given, query)} />
    {#if refusal}<Notice>
        <b>{refusal.name}</b>
        {results.refusals[refusal.problem](refusal.largest)}
      </Notice>{/if}
    <TaskProgress task={office.reading} label={text.reading} long />
    {#if !open}
      <Intake ongiven={(given) => office.take(Promise.resolve(given), query)} onreopen={reopen} />
    {:else if drawing.answer?.trials.length}
      {#key open}<ErrorBoundary>
          <ClassMarks {open} {lab} trials={drawing.answer.trials} />
        </ErrorBoundary>{/key}
    {/if}
  {/if}
</div>

<style>
  .page {
    gap: var(--space-3);
    max-width: 68rem;
    min-height: 100dvh;
    margin-inline: auto;
  }

  .page :global(p) {
    margin: 0;
  }

  .fields {
    gap: var(--space-2) var(--space-4);
    align-items: center;
  }
</style>
