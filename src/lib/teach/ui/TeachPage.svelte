<!-- The lesson plan, its editor, and the lecture that is shown from it. -->
<script lang="ts" module>
  /** The site's own links lead to the standard plan, so the teacher's is kept for the visit. */
  let keptPlan: LessonPlan | null = $state.raw(null);
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { keptText } from '$lib/base/browser.ts';
  import { CHESSBOARD_LAB, queryIn, readLink, writeLab } from '$lib/homework/index.ts';
  import { LAST_ASSIGNMENT, readCue, readPlan, writeLesson, type PlanFaults } from '../address.ts';
  import { minutesOf, SHORT_PLAN, STANDARD_PLAN, type LessonPlan } from '../lesson-plan.ts';
  import type { Cue, SceneName } from '../scenes.ts';
  import { planText, teachText } from '../words/page.ts';
  import PlanEditor from './PlanEditor.svelte';
  import PlanNotice from './PlanNotice.svelte';
  import PlanScene from './PlanScene.svelte';
  import Slide from './Slide.svelte';
  import {
    carry,
    Field,
    getLanguage,
    href,
    Icon,
    Presentation,
    Presenter,
    QueryBinding,
    Segmented,
    TextInput,
    useText,
  } from '$lib/ui/browser.ts';

  interface Props {
    head: Snippet<[title: string, description: string]>;
    singleFileLink: Snippet<[label: string]>;
  }

  let { head, singleFileLink }: Props = $props();

  const language = getLanguage();
  const [text, plans] = [useText(teachText), useText(planText)];
  const presentation = new Presentation(text.keyList);
  let lastCue: Cue | undefined = $state.raw(
    carry(
      () => 'cue',
      (): Cue | undefined => lastCue,
    ),
  );
  let faults: PlanFaults | null = $state.raw(null);
  let ownPlan: LessonPlan | null = $state.raw(null);
  /** The link that the lesson ends on, or its query. Empty for the usual one. */
  let assignment = $state('');
  const labQuery = $derived(assignment ? queryIn(assignment) : writeLab(CHESSBOARD_LAB));
  // Each show, and each return to the standard plan, is an entry in the history, so that Back undoes it.
  let entries = $state(0);
  const plan: LessonPlan = $derived(ownPlan ?? STANDARD_PLAN);
  const title = $derived(text.title(minutesOf(plan)));
  const cue: Cue = $derived(lastCue ?? { scene: plan[0], beat: 0 });
  const reached = $derived(plan.indexOf(cue.scene));

  function show(scene: SceneName, beat = 0): void {
    lastCue = { scene, beat };
    presentation.active = true;
    entries += 1;
  }

  function reset(): void {
    ownPlan = null;
    entries += 1;
  }

  function choose(minutes: number): void {
    ownPlan = minutes === minutesOf(SHORT_PLAN) ? SHORT_PLAN : null;
    entries += 1;
  }

  function takeLink(link: string): void {
    readLink(link);
    assignment = link.trim();
  }

  const readyPlan = $derived([SHORT_PLAN, STANDARD_PLAN].find((ready) => String(ready) === String(plan)));

  $effect(() => {
    if (ownPlan && !readyPlan) keptPlan = ownPlan;
  });

  function arrive(asked: { cue: Cue | null }, query: string): void {
    ({ plan: ownPlan, faults } = readPlan(query));
    assignment = new URLSearchParams(query).get('assignment') ?? keptText(LAST_ASSIGNMENT);
    if (asked.cue) show(asked.cue.scene, asked.cue.beat);
    else presentation.active = false;
  }
</script>

{@render head(title, text.description)}

<article class={{ presenting: presentation.active }}>
  <h1>{title}</h1>
  <p class="lead">{text.description}</p>
  <QueryBinding
    read={readCue}
    onread={arrive}
    write={() => writeLesson(ownPlan, presentation.active ? cue : null, assignment)}
    subject={() => String(entries)}
  />
  {#if faults}<PlanNotice {faults} onclose={() => (faults = null)} />{/if}
  <Presenter {presentation}>
    <div class="actions offstage row">
      <button type="button" class="button primary" onclick={() => show(plan[0])}>
        <Icon name="play" />{text.start}
      </button>
      <Segmented
        label={text.readyPlans}
        choices={[SHORT_PLAN, STANDARD_PLAN].map(minutesOf)}
        value={readyPlan ? minutesOf(readyPlan) : 0}
        nameOf={plans.length}
        onchange={choose}
      />
      {#if reached > 0}
        <button type="button" class="button" onclick={() => show(cue.scene, cue.beat)}>
          {text.resume(reached + 1)}
        </button>
      {/if}
      {#if keptPlan && readyPlan}<button type="button" class="button" onclick={() => (ownPlan = keptPlan)}>
          {text.ownPlan}
        </button>{/if}
      <a class="button" href={href(language, 'teach/lab/', labQuery)}>{text.lab}</a>
      <a class="button" href={href(language, 'teach/class/', labQuery)}>{text.mark}</a>
      <a class="button" href={href(language, 'teach/worksheet/')}>{text.worksheets}</a>
      <button type="button" class="button" onclick={() => print()}>{text.print}</button>
    </div>
    {#if presentation.active}<Slide
        {plan}
        {cue}
        {assignment}
        {presentation}
        onturn={(next) => (lastCue = next)}
      />{/if}
  </Presenter>
  <div class="note">{text.keys} {@render singleFileLink(text.offline)}</div>
  <div class="plan">
    <div class="editor">
      <PlanEditor {plan} {assignment} onchange={(next) => (ownPlan = next)} onreset={reset} onshow={show} />
      <div class="fields">
        <Field label={text.lastLink}>
          {#snippet children(id)}<TextInput
              --width="19rem"
              {id}
              value={assignment}
              placeholder={text.usualLab}
              apply={takeLink}
            />{/snippet}
        </Field>
      </div>
    </div>
    <div>
      {#each plan as name (name)}<PlanScene {plan} {name} onshow={() => show(name)} />{/each}
    </div>
  </div>
</article>

<style>
  article {
    max-width: 68rem;
    margin-inline: auto;
  }

  /* Behind the show, the plan would be laid out again at every size that the presenter tries. */
  .presenting > :is(h1, p, .note, .plan) {
    display: none;
  }

  .lead,
  .note {
    max-width: 48rem;
  }

  .lead {
    font-size: var(--text-large);
  }

  .note {
    margin-block: var(--space-4) var(--space-5);
  }

  .editor {
    margin-bottom: var(--space-5);
  }

  .fields {
    margin-top: var(--space-3);
  }

  @media screen and (min-width: 64rem) {
    .plan {
      display: grid;
      grid-template-columns: 20rem minmax(0, 1fr);
      gap: var(--space-6);
      align-items: start;
    }
  }

  @media print {
    h1 {
      margin: 0;
      font-size: 18pt;
    }

    .lead,
    .note {
      margin-block: 0.5em;
      font-size: 9.5pt;
    }

    .actions,
    .editor,
    .note :global(a) {
      display: none;
    }
  }
</style>
