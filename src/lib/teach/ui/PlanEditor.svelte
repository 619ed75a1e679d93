<!-- Every scene in one short list, to tick and to put in order. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { CopyButton, getLanguage, href, Icon, useText } from '$lib/ui/browser.ts';
  import { writeLesson } from '../address.ts';
  import { minutesOf, STANDARD_PLAN, unmetNeeds, withAllScenes, type LessonPlan } from '../lesson-plan.ts';
  import { SCENE_NAMES, SCENES, type SceneName } from '../scenes.ts';
  import { planText, teachText } from '../words/page.ts';
  import { sceneText } from '../words/scenes.ts';

  interface Props {
    plan: LessonPlan;
    assignment: string;
    onchange: (plan: LessonPlan) => void;
    onreset: () => void;
    onshow: (scene: SceneName) => void;
  }

  let { plan, assignment, onchange, onreset, onshow }: Props = $props();

  const id = $props.id();
  const language = getLanguage();
  const text = useText(planText);
  const { showScene, gap } = useText(teachText);
  const scenes = useText(sceneText);
  const isStandard = $derived(String(plan) === String(STANDARD_PLAN));
  const total = $derived(text.total(plan.length, minutesOf(plan)));
  let announcement = $state('');

  // The list as it was last left, so that unticking a scene does not move it. It holds while it agrees with the plan.
  let arranged: readonly SceneName[] = $state.raw(SCENE_NAMES);
  const rows = $derived(
    String(arranged.filter((name) => plan.includes(name))) === String(plan) ? arranged : withAllScenes(plan),
  );

  const lackedBy = (name: SceneName): string[] =>
    plan.includes(name) ? unmetNeeds(plan, name).map((need) => scenes[need].title) : [];

  const link = (): string =>
    new URL(href(language, 'teach/', writeLesson(plan, null, assignment)), location.href).href;

  function change(name: SceneName, order: readonly SceneName[], chosen: readonly SceneName[]): void {
    arranged = order;
    onchange(order.filter((scene) => chosen.includes(scene)));
    const { title } = scenes[name];
    const place = plan.indexOf(name) + 1;
    const warnings = plan
      .filter((scene) => lackedBy(scene).length > 0)
      .map((scene) => text.needy(scenes[scene].title, lackedBy(scene)));
    const news = place > 0 ? text.placed(title, place, plan.length) : text.removed(title);
    announcement = [news, ...warnings, total].join(gap);
  }

  function toggle(name: SceneName): void {
    change(name, rows, plan.includes(name) ? plan.filter((scene) => scene !== name) : [...plan, name]);
  }

  /** Past the next ticked scene, so that every press changes the plan. */
  async function move(name: SceneName, by: 1 | -1, button: HTMLElement): Promise<void> {
    const passed = plan[plan.indexOf(name) + by];
    if (!passed) return;
    const order = rows.filter((scene) => scene !== name);
    order.splice(order.indexOf(passed) + (by > 0 ? 1 : 0), 0, name);
    const { top } = button.getBoundingClientRect();
    change(name, order, plan);
    await tick();
    // Moving a row drops the focus. Scrolling with it keeps the button under the finger for the next press.
    button.focus({ preventScroll: true });
    scrollBy(0, button.getBoundingClientRect().top - top);
  }

  /** At the page's top there is no room to scroll, and another row comes under the pointer. A quick click there still means this one. */
  const REPEAT_MS = 2000;
  let pressed: { box: DOMRect; at: number; repeat: () => void } | null = null;

  function press(event: MouseEvent & { currentTarget: HTMLElement }, name: SceneName, by: 1 | -1): void {
    const button = event.currentTarget;
    const repeat = (): void => void move(name, by, button);
    pressed = { box: button.getBoundingClientRect(), at: event.timeStamp, repeat };
    repeat();
  }

  function repeatPress(event: MouseEvent): void {
    if (!pressed || event.detail === 0 || event.timeStamp - pressed.at > REPEAT_MS) return;
    const [{ x, y }, { left, right, top, bottom }] = [event, pressed.box];
    if (x < left || x > right || y < top || y > bottom) return;
    event.stopPropagation();
    pressed.at = event.timeStamp;
    pressed.repeat();
  }

  function reset(): void {
    if (isStandard) return;
    arranged = SCENE_NAMES;
    onreset();
    announcement = text.restored + gap + total;
  }
</script>

{#snippet mover(name: SceneName, by: 1 | -1, label: string)}
  <button
    type="button"
    aria-label={label}
    title={label}
    aria-disabled={!plan[plan.indexOf(name) + by]}
    onclick={(event) => press(event, name, by)}
  >
    <Icon name="forward" turn={90 * by} />
  </button>
{/snippet}

<section aria-labelledby={id}>
  <div class="head">
    <h2 {id}>{text.heading}</h2>
    <span data-total>{total}</span>
  </div>
  <ul onclickcapture={repeatPress}>
    {#each rows as name (name)}
      {const { title } = scenes[name]}
      {const ticked = $derived(plan.includes(name))}
      {const isOnly = $derived(ticked && plan.length === 1)}
      {const lacked = $derived(lackedBy(name))}
      {const warning = $derived(lacked.length > 0 ? text.needs(lacked) : '')}
      <li class={{ ticked }}>
        <label>
          <input
            type="checkbox"
            checked={ticked}
            disabled={isOnly}
            aria-describedby={warning ? `${id}-${name}` : undefined}
            onchange={() => toggle(name)}
          />
          {title}
        </label>
        <span class="note">{text.length(SCENES[name].minutes)}</span>
        <span class="tools">
          {#if ticked}
            {@render mover(name, -1, text.earlier(title))}
            {@render mover(name, 1, text.later(title))}
          {:else}
            <button
              type="button"
              aria-label={showScene(title)}
              title={showScene(title)}
              onclick={() => onshow(name)}
            >
              <Icon name="present" />
            </button>
          {/if}
        </span>
        {#if warning}<p id="{id}-{name}" data-warning>{warning}</p>{/if}
      </li>
    {/each}
  </ul>
  {#if plan.length === 1}<p class="note">{text.lastScene}</p>{/if}
  <div class="row">
    <CopyButton content={link} label={text.copy} />
    <button type="button" class="button small" aria-disabled={isStandard} onclick={reset}>
      {text.standard}
    </button>
  </div>
  <p class="visually-hidden" role="status">{announcement}</p>
</section>

<style>
  section {
    --row: 1.9rem;
    padding: var(--space-2) var(--space-2) var(--space-4) var(--space-4);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-normal);
    /* A moved row scrolls the page itself. */
    overflow-anchor: none;
  }

  @media (pointer: coarse) {
    section {
      --row: 2.5rem;
    }
  }

  /* The total stays in view while the last scenes are ticked. */
  .head {
    position: sticky;
    top: 0;
    z-index: 1;
    padding-block: var(--space-2);
    background: inherit;
  }

  h2 {
    margin: 0;
    font-size: var(--text-large);
  }

  [data-total] {
    font-variant-numeric: tabular-nums;
  }

  ul {
    margin: 0 0 var(--space-2);
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto calc(2 * var(--row));
    column-gap: var(--space-2);
    align-items: center;
    color: var(--muted);
  }

  .ticked {
    color: var(--ink);
  }

  label {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: var(--row);
    line-height: 1.2;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 1rem;
    height: 1rem;
    margin: 0;
  }

  .tools {
    display: flex;
    justify-content: end;
  }

  li button {
    display: grid;
    place-content: center;
    width: var(--row);
    height: var(--row);
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: var(--muted);
    font-size: var(--text-small);
  }

  li button:hover {
    background: var(--raised);
    color: var(--ink);
  }

  li p {
    grid-column: 1 / -1;
    margin: 0 0 var(--space-1) 1.55rem;
    padding: 2px var(--space-2);
    border-left: 3px solid var(--amber);
    background: var(--amber-soft);
    color: var(--ink);
    font-size: var(--text-small);
  }
</style>
