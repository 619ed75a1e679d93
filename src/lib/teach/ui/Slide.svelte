<!-- The lesson on the projector: one beat of one scene, with the clicker's keys. -->
<script lang="ts">
  import { commandFor } from '$lib/race/browser.ts';
  import { ErrorBoundary, Icon, useText, type Presentation } from '$lib/ui/browser.ts';
  import { cueAfter, type LessonPlan } from '../lesson-plan.ts';
  import { ANSWER_BEAT, SCENES, type Cue } from '../scenes.ts';
  import { sceneText } from '../words/scenes.ts';
  import { teachText } from '../words/page.ts';
  import LessonChart from './LessonChart.svelte';
  import SceneStage from './SceneStage.svelte';
  import SlideLab from './SlideLab.svelte';
  import SlideListing from './SlideListing.svelte';
  import TinyStage from './TinyStage.svelte';
  import VoteOptions from './VoteOptions.svelte';

  interface Props {
    plan: LessonPlan;
    cue: Cue;
    assignment: string;
    presentation: Presentation;
    onturn: (cue: Cue) => void;
  }

  let { plan, cue, assignment, presentation, onturn }: Props = $props();

  const text = useText(teachText);
  const scenes = useText(sceneText);
  const { beats, rightOption } = $derived(SCENES[cue.scene]);
  const beat = $derived(beats[cue.beat]);
  const { title, question, options, lines } = $derived(scenes[cue.scene]);
  // In Chinese, a number stays on one line with its measure word.
  const line = $derived(lines[cue.beat].replace(/(\d) (?=\p{Script=Han})/gu, '$1\u00a0'));
  const place = $derived(plan.indexOf(cue.scene) + 1);
  // A beat's run plays only when it is reached going forward.
  let plays = $state(false);
  let blank = $state(false);
  let slide: HTMLElement;

  $effect.pre(() => {
    presentation.asking = beat.veiled ?? false;
    presentation.revealed = false;
  });

  function turn(change: 1 | -1): void {
    plays = change > 0 && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    const next = cueAfter(plan, cue, change);
    if (next) onturn(next);
  }

  // Captured, so that the scene's own player hears these keys only with Shift.
  function onkeydowncapture(event: KeyboardEvent): void {
    const command = commandFor(event, true);
    // A clicker's "blank screen" button sends B or a full stop.
    const blanks = event.key === '.' || (command === 'backtrack' && !event.shiftKey);
    if (blanks || (blank && command)) {
      event.preventDefault();
      blank = !blank;
      return;
    }
    if (event.shiftKey || (command !== 'forward' && command !== 'back')) return;
    event.preventDefault();
    slide.focus();
    // Ignore a held key, which would run on through the answers.
    if (!event.repeat) turn(command === 'forward' ? 1 : -1);
  }
</script>

<svelte:window {onkeydowncapture} />

{#snippet turner(change: 1 | -1, name: string)}
  <button
    type="button"
    aria-label={name}
    aria-disabled={!cueAfter(plan, cue, change)}
    onclick={() => turn(change)}
  >
    <Icon name={change > 0 ? 'forward' : 'back'} />
  </button>
{/snippet}

<div
  class={['slide', { blank, voting: options && cue.beat <= ANSWER_BEAT }]}
  tabindex="-1"
  bind:this={slide}
  data-scene={cue.scene}
  data-beat={cue.beat + 1}
>
  <h2 aria-live="polite">{cue.beat <= ANSWER_BEAT ? question : title}</h2>
  <div class="picture">
    {#if beat.picture === 'chart'}
      <ErrorBoundary><LessonChart /></ErrorBoundary>
    {:else if beat.listing}
      <SlideListing name={beat.listing} />
    {:else if cue.scene === 'lab'}
      <ErrorBoundary><SlideLab {beat} {assignment} /></ErrorBoundary>
    {:else if beat.picture === 'code' || beat.picture === 'tree'}
      {#key cue.scene}<ErrorBoundary><TinyStage {beat} {plays} /></ErrorBoundary>{/key}
    {:else}
      {#key cue.scene}<ErrorBoundary><SceneStage {beat} {plays} /></ErrorBoundary>{/key}
    {/if}
  </div>
  {#if options && cue.beat <= ANSWER_BEAT}
    <VoteOptions {options} right={cue.beat === ANSWER_BEAT ? rightOption : undefined} />
  {/if}
  <div class="line">
    <p class={{ answer: cue.beat === ANSWER_BEAT }} aria-live="polite" data-line>{line}</p>
  </div>
  <div class="foot">
    <!-- A title such as "No tour" would give the answer away. -->
    <span data-place>
      {place > 0 ? `${place}/${plan.length}` : text.unplanned}{cue.beat === ANSWER_BEAT ? ` · ${title}` : ''}
    </span>
    {@render turner(-1, text.back)}
    <span role="img" aria-label={text.beat(cue.beat + 1, beats.length)}>
      {#each beats.keys() as i (i)}<i class={{ reached: i <= cue.beat }}></i>{/each}
    </span>
    {@render turner(1, text.next)}
  </div>
</div>

<style>
  /* The presenter lowers the root font size until these least sizes fit, so all scenes share one scale. */
  .slide {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    min-width: 34rem;
    height: var(--presented-height);
    min-height: 27rem;
    max-height: 34rem;
    outline: none;
  }

  .blank {
    opacity: 0;
  }

  h2 {
    margin: 0;
    font-size: var(--text-heading);
    line-height: 1.3;
    text-align: center;
  }

  .picture {
    container-type: size;
    flex: 1;
  }

  /* A phone has no room for the moves under the board. */
  @media (orientation: portrait) {
    .voting :global(.options) {
      display: none;
    }
  }

  .line {
    display: grid;
    align-content: center;
    height: 3.2rem;
  }

  p {
    max-width: 40rem;
    margin: 0 auto;
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius);
    font-size: var(--text-normal);
    line-height: 1.35;
    text-align: center;
    text-wrap: balance;
    word-break: keep-all;
  }

  .answer {
    background: var(--ink);
    color: var(--paper);
  }

  .foot {
    display: flex;
    align-items: center;
    color: var(--muted);
    font-size: var(--text-tiny);
  }

  .foot > :first-child {
    margin-right: auto;
  }

  button {
    display: grid;
    place-content: center;
    width: max(2rem, 32px);
    height: max(1.1rem, 24px);
    border: 0;
    background: none;
  }

  i {
    display: inline-block;
    width: 0.6em;
    height: 0.6em;
    margin-inline: 0.25em;
    border: 1px solid;
    border-radius: 50%;
  }

  .reached {
    background: currentColor;
  }
</style>
