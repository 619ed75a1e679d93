<!-- The short form that makes a lab. -->
<script lang="ts">
  import { LONGEST_FORECAST_SIDE, rectangleOf } from '$lib/engine/index.ts';
  import { isPartialSize, numbersOf, readSize, readWhole, refusalFrom, writeSize } from '$lib/base/index.ts';
  import { Field, TextInput, useText } from '$lib/ui/browser.ts';
  import { readStartAs } from '../../assessment/terms.ts';
  import HolesField from '../../page/ui/HolesField.svelte';
  import NoTourField from '../../page/ui/NoTourField.svelte';
  import SearchTerms from '../../page/ui/SearchTerms.svelte';
  import { checkPageText } from '../../page/words/page.ts';
  import { MOST_POINTS, readDate } from '../address.ts';
  import { kindOf, KINDS, withBoard, withColumnFirst, withKind } from '../kinds.ts';
  import { PARTS, patternOf, type Lab } from '../lab.ts';
  import { worthOf } from '../points.ts';
  import { formText } from '../words/form.ts';
  import { labText } from '../words/lab.ts';
  import type { Drawing } from './drawing.ts';

  let { lab, drawing, onchange }: { lab: Lab; drawing: Drawing; onchange: (lab: Lab) => void } = $props();

  const [text, names, { parts }] = [useText(formText), useText(checkPageText), useText(labText)];
  // The last cases stand in while new ones are drawn, so that no field vanishes under the teacher's hand.
  const trials = $derived(drawing.last?.answer.trials ?? []);
  const worth = $derived(worthOf(lab, trials));
  const change = (changed: Partial<Lab>): void => onchange({ ...lab, ...changed });
</script>

{#snippet typed(label: string, value: string, apply: (text: string) => void, width: string)}
  <Field {label}>
    {#snippet children(id)}<TextInput --width={width} {id} {value} {apply} />{/snippet}
  </Field>
{/snippet}

<div class="stack form" data-lab-form>
  <div class="fields">
    <Field label={text.reads}>
      {#snippet children(id)}
        <select {id} bind:value={() => kindOf(lab), (kind) => onchange(withKind(lab, kind))}>
          {#each KINDS as kind (kind)}<option value={kind}>{text.kinds[kind]}</option>{/each}
        </select>
      {/snippet}
    </Field>
    {#if lab.board}
      {const board = $derived(lab.board)}
      <Field label={text.board}>
        {#snippet children(id)}
          <TextInput
            --width="4.5rem"
            {id}
            value={writeSize(rectangleOf(board))}
            isPartial={isPartialSize}
            apply={(size) => onchange(withBoard(lab, readSize(size, LONGEST_FORECAST_SIDE)))}
          />
        {/snippet}
      </Field>
      {#if lab.start}
        {@render typed(
          names.start,
          String(numbersOf(lab.start, lab)),
          (start) => change({ start: readStartAs(start, { ...lab, ...board }) }),
          '4.5rem',
        )}
      {/if}
    {/if}
    <Field label={text.counting}>
      {#snippet children(id)}
        <select {id} bind:value={() => lab.fromZero, (fromZero) => change({ fromZero })}>
          <option value={false}>1</option>
          <option value={true}>0</option>
        </select>
      {/snippet}
    </Field>
  </div>
  <div class="fields">
    <SearchTerms value={lab} onchange={change} />
    {#if lab.noTour || trials.some(({ hasTour }) => !hasTour)}
      <NoTourField value={lab.noTour} onchange={(noTour) => change({ noTour })} />
    {/if}
    <Field label={text.due}>
      {#snippet children(id)}
        <input
          {id}
          type="date"
          class="button"
          max="9999-12-31"
          bind:value={
            () => lab.due ?? '', (due) => change({ due: refusalFrom(() => readDate(due)) ? null : due })
          }
        />
      {/snippet}
    </Field>
  </div>
  <fieldset>
    <legend>{text.points}</legend>
    <div class="fields">
      {#each PARTS.filter((part) => trials.length > 0 && part in worth) as part (part)}
        {@render typed(
          parts[part],
          String(worth[part]),
          (points) =>
            change({
              points: { ...lab.points, ...worth, [part]: readWhole(points, 0, MOST_POINTS, 'points') },
            }),
          '4.5rem',
        )}
      {/each}
    </div>
  </fieldset>
  <details>
    <summary class="note">{text.more}</summary>
    <div class="fields">
      {@render typed(text.pattern, patternOf(lab), (input) => change({ input }), '17rem')}
      {@render typed(text.seed, lab.seed, (seed) => change({ seed }), '7rem')}
      {#if lab.board && !lab.withHoles}
        <HolesField
          value={lab.board}
          convention={lab}
          longest={LONGEST_FORECAST_SIDE}
          onchange={(board) => onchange(withBoard(lab, board))}
        />
      {/if}
      <label class="option">
        <input
          type="checkbox"
          checked={lab.columnFirst}
          onchange={() => onchange(withColumnFirst(lab, !lab.columnFirst))}
        />{names.columnFirst}
      </label>
    </div>
    <p class="note">{text.patternNote}</p>
  </details>
</div>

<style>
  .form {
    --width: 6.4rem;
    gap: var(--space-3);
  }

  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: none;
  }

  legend {
    padding: 0;
    font-size: var(--text-small);
    font-weight: 600;
  }

  details > * + * {
    margin-block: var(--space-2) 0;
  }
</style>
