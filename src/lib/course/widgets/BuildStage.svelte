<!-- One stage of the reader's own program, to write and to run. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { readerLanguage, tallies, useProgress } from '$lib/base/browser.ts';
  import { readWhole, type ReaderLanguage } from '$lib/base/index.ts';
  import { loadEditor } from '$lib/homework/browser.ts';
  import { loadListing } from '$lib/race/browser.ts';
  import {
    controlText,
    FailureNotice,
    Figure,
    getLanguage,
    LanguageChoice,
    readProps,
    useText,
  } from '$lib/ui/browser.ts';
  import { answerOf, type Answer } from '../stages/order/puzzle.ts';
  import { isPassed, STAGES } from '../stages/stages.ts';
  import StageDesk from '../stages/ui/StageDesk.svelte';
  import { stageText } from '../stages/words/stage.ts';

  interface Props {
    /** From 1 to 5. */
    number: number | string;
    /** The caption. */
    children?: Snippet;
  }

  let props: Props = $props();

  const [text, controls, page] = [useText(stageText), useText(controlText), getLanguage()];
  const number = untrack(() =>
    readProps('BuildStage', () => readWhole(String(props.number), 1, STAGES.length, 'stage')),
  );
  const stage = STAGES[number - 1];
  const progress = useProgress(`stage-${number}`);
  const language = $derived(readerLanguage.value);

  let isMounted = $state(false);
  onMount(() => (isMounted = true));

  const loadAnswer = async (of: number, written: ReaderLanguage): Promise<Answer> =>
    answerOf(await loadListing(page, `stage${of}.${written}`), written);
</script>

<Figure wide bare caption={props.children}>
  <div class="stack" role="group" aria-label={text.title(number)} data-build-stage={number}>
    <div class="head row">
      <b>
        {text.title(number)}
        {#if isPassed(tallies.value, number)}<span data-passed>✓ {text.passed}</span>{/if}
      </b>
      <LanguageChoice />
    </div>
    <div class="desk">
      {#if isMounted}
        {#key language}
          {#await Promise.all( [loadAnswer(number, language), loadAnswer(stage.growsFrom.at(-1) ?? number, language), loadEditor()] ) then [answer, before, Editor]}
            <StageDesk {stage} answers={{ answer, before }} {progress} {Editor} />
          {:catch error}
            <FailureNotice {error} message={controls.notLoaded} />
          {/await}
        {/key}
      {/if}
    </div>
  </div>
</Figure>

<style>
  .head {
    gap: var(--space-1) var(--space-4);
    justify-content: space-between;
  }

  span {
    margin-left: 0.5em;
    font-size: var(--text-small);
    font-weight: 400;
  }

  /* The room that the editor and its buttons will take. */
  .desk {
    min-height: calc(min(26rem, 50svh) + 5rem);
  }
</style>
