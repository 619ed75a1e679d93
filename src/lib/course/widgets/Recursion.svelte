<!-- The recursive search on a tiny board, one line of code at a time. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { RETURNS, runByLine, stepsOf } from '../recursion/run.ts';
  import { programFor } from '../recursion/source.ts';
  import { PROGRAMS } from '../recursion/ui/programs.ts';
  import RecursionView from '../recursion/ui/RecursionView.svelte';
  import { recursionText } from '../recursion/words.ts';
  import { FixedPlayback, Stage, Transport } from '$lib/race/browser.ts';
  import { readChoice, READER_LANGUAGES, type ReaderLanguage } from '$lib/base/index.ts';
  import {
    carry,
    download,
    Figure,
    LanguageChoice,
    readProps,
    useShownLanguage,
    useText,
  } from '$lib/ui/browser.ts';
  import { openingStep, tinyPuzzleFor, type TinyProps } from './parts/tiny-props.ts';

  let { board, start, step = 0, language, children }: TinyProps & { language?: ReaderLanguage } = $props();

  const text = useText(recursionText);
  const run = untrack(() => runByLine(...tinyPuzzleFor('Recursion', board, start)));
  const last = run.states.length - 1;
  const carried = carry(
    () => ['recursion', board, start],
    (): number => playback.step,
  );
  const playback = new FixedPlayback(last, {
    step: carried ?? untrack(() => openingStep('Recursion', step, last)),
    backtracks: stepsOf(run, ['undo']),
  });
  const shown = useShownLanguage<never>(
    untrack(
      () => language && readProps('Recursion', () => readChoice(language, READER_LANGUAGES, 'language')),
    ),
  );

  const [calls, returns] = [stepsOf(run, ['call']), stepsOf(run, RETURNS)];
  const file = $derived(`visit.${shown.value}`);
</script>

{#snippet jump(label: string, steps: readonly number[])}
  {const next = $derived(steps.find((one) => one > playback.step))}
  <button
    type="button"
    class="button small"
    aria-disabled={next === undefined}
    onclick={() => playback.seek(next ?? playback.step)}
  >
    {label}
  </button>
{/snippet}

<Figure wide caption={children}>
  {#snippet tools()}
    <button
      type="button"
      class="button small"
      onclick={() => download(file, programFor(PROGRAMS[shown.value].source, run))}
    >
      {text.download(file)}
    </button>
  {/snippet}
  <Stage player={playback}>
    <RecursionView
      {run}
      step={playback.step}
      language={shown.value}
      playing={playback.playing}
      blurred={playback.blurred}
    />
    <div class="row">
      <LanguageChoice {shown} />
      <div class="row">{@render jump(text.nextCall, calls)}{@render jump(text.nextReturn, returns)}</div>
    </div>
    <Transport player={playback} />
  </Stage>
</Figure>

<style>
  .row {
    justify-content: space-between;
  }
</style>
