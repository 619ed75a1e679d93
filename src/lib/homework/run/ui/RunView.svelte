<!-- All that follows a run: its arrays, the search played from one of them, and the verdict. Key it by run. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { rectangleOf } from '$lib/engine/index.ts';
  import { sizeName } from '$lib/base/index.ts';
  import { getLanguage, TaskProgress, useText } from '$lib/ui/browser.ts';
  import type { Assignment } from '../../assessment/assignment.ts';
  import VerdictBanner from '../../page/ui/VerdictBanner.svelte';
  import type { TraceVerdict } from '../../trace/verdict.ts';
  import { judgementOf, verdictOf } from '../board/examine.ts';
  import type { Ending, Program, SourceLanguage } from '../program.ts';
  import type { Recording } from '../record/recording.ts';
  import { wordRun, wordTrials } from '../words/verdict.ts';
  import { runViewText } from '../words/view.ts';
  import BoardQuestion from './view/BoardQuestion.svelte';
  import FilmPlayer from './view/FilmPlayer.svelte';
  import { Study } from './view/study.svelte.ts';

  interface Props {
    source: string;
    written: SourceLanguage;
    program: Program;
    recording: Recording;
    /** Rises as the recording grows. */
    version: number;
    /** Null while it runs. */
    ending: Ending | null;
    assignment: Assignment | null;
    onpoint: (lines: { running: number | null; fault: number | null }) => void;
    verdict?: TraceVerdict | null;
  }

  let {
    source,
    written,
    program,
    recording,
    version,
    ending,
    assignment,
    onpoint,
    verdict = $bindable(),
  }: Props = $props();

  const [text, language] = [useText(runViewText), getLanguage()];
  const study = untrack(() => new Study({ source, program, recording }, assignment));
  $effect(() => () => study.close());
  $effect(() => {
    const now = { version, ending };
    untrack(() => study.update(now.ending));
  });

  const { examination, trials, watched, size } = $derived(study);
  let showsTrial = $derived(!!trials?.failure?.isSure);
  const trial = $derived(showsTrial ? trials?.failure?.examination : null);
  const shown = $derived(trial ?? examination);
  const wording = $derived(shown && wordRun(shown, trial ? null : trials, written, language));

  const otherBoard = $derived(shown?.judged.verdict === 'other-board' ? shown.judged.size : null);

  let running: number | null = $state(null);
  $effect(() => {
    const crashed = shown?.ending.status === 'crash' ? shown.ending.message.line : null;
    const lines = { running, fault: shown?.lead?.clue.line ?? crashed };
    untrack(() => onpoint(lines));
  });
  $effect(() => {
    verdict = examination && verdictOf(examination, trials);
  });

  // The question and the verdict take each other's place, and the button that was pressed goes with them.
  let whole: HTMLElement | undefined;
  const isJudged = $derived(!!examination);
  $effect.pre(() => {
    void isJudged;
    if (!whole?.contains(document.activeElement)) return;
    whole?.focus({ preventScroll: true });
    void tick().then(() => whole?.scrollIntoView({ block: 'nearest' }));
  });
</script>

<div bind:this={whole} class="stack whole" tabindex="-1">
  {#if shown && wording && size}
    <div class="stack" role="status" data-trials={study.trying.status}>
      {#if trial && trials}<p><b>{wordTrials(trials, language)}</b></p>{/if}
      <VerdictBanner verdict={wording.tone} headline={wording.headline} isNamed={false}>
        {#if wording.quote}<code>{wording.quote}</code>{/if}
        {#each wording.sentences as sentence (sentence)}<p>
            {#each sentence.split(/(\[-?\d+\]\[-?\d+\])/) as part, i (i)}<span class={{ square: i % 2 }}>
                {part}
              </span>{/each}
          </p>{/each}
        {#if otherBoard}
          <button type="button" class="button small" onclick={() => study.confirm(otherBoard)}>
            {text.use(sizeName(rectangleOf(otherBoard)))}
          </button>
        {/if}
      </VerdictBanner>
    </div>
    <TaskProgress task={study.trying} label={text.trying} long />
    <div class="row note">
      {#if trials?.failure}
        <button type="button" class="button small" onclick={() => (showsTrial = !showsTrial)}>
          {showsTrial ? text.showOwn : text.showTrial}
        </button>
      {/if}
      {text.judgedBy(shown.candidate.name, sizeName(rectangleOf(shown.size)))}
      <button type="button" class="button small" onclick={() => study.reconsider()}>{text.change}</button>
    </div>
  {:else if watched}
    <BoardQuestion {study} isRunning={!ending} />
  {:else if ending?.status === 'ended' && study.reading.status === 'done'}
    <p class="note">{text.noArrays}</p>
  {/if}
  {#if study.reading.failure}<TaskProgress task={study.reading} label={text.reading} />{/if}
  <TaskProgress task={study.judging} label={text.judging} />

  {#if watched && size}
    {#key (shown ?? watched).film}
      <FilmPlayer
        {source}
        recording={shown?.recording ?? recording}
        watched={shown ?? watched}
        size={shown?.size ?? size}
        isRunning={!ending && !shown}
        judged={shown && judgementOf(shown)}
        lead={shown?.lead ?? null}
        online={(line) => (running = line)}
      />
    {/key}
  {/if}
</div>

<style>
  .whole {
    outline: none;
    scroll-margin: var(--space-2);
  }

  p {
    margin: 0;
  }

  .square {
    white-space: nowrap;
  }

  code {
    padding: var(--space-1) var(--space-2);
    background: var(--raised);
    font-size: var(--text-code);
    overflow-wrap: anywhere;
  }
</style>
