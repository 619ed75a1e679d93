<!-- The control for one field of an experiment's setup. -->
<script lang="ts">
  import {
    CLOCKWISE,
    COUNTERCLOCKWISE,
    COUNTERS,
    DEFAULTS,
    STRATEGIES,
    TIE_BREAKS,
    type Strategy,
  } from '$lib/engine/index.ts';
  import { grouped, isPartialSize, laneText } from '$lib/base/index.ts';
  import { Field, Segmented, TextInput, useText } from '$lib/ui/browser.ts';
  import { readSetupField, writeSetupField } from '../address.ts';
  import { changed, EXPERIMENTS } from '../list.ts';
  import { usesScore, type Setup, type SetupField } from '../setup.ts';
  import { experimentText } from '../words/page.ts';

  interface Props {
    field: SetupField;
    setup: Setup;
    onchange: (change: Partial<Setup>) => void;
  }

  let { field, setup, onchange }: Props = $props();

  /** A linear scale shows only what was measured, so one control serves the forecast and the scale. */
  const VIEWS = {
    forecast: { forecast: true, scale: 'log' },
    measured: { forecast: false, scale: 'log' },
    linear: { scale: 'linear' },
  } as const;

  const text = useText(experimentText);
  const names = useText(laneText);
  const listId = $props.id();
  const label = $derived(text.field[field]);
  const { fields, mostSamples, onlySearches, takesAllStarts } = $derived(EXPERIMENTS[setup.experiment]);
  const views = $derived(
    (['forecast', 'measured', 'linear'] as const).filter(
      (view) => view !== 'linear' || fields.includes('scale'),
    ),
  );
  const isAll = $derived(field === 'start' && setup.start === 'all');
  const isCount = $derived(field === 'limit' || field === 'samples');
  const written = $derived(writeSetupField(setup, field));

  const toggle = (name: Strategy, on: boolean): void =>
    onchange({
      strategy: STRATEGIES.filter((other) => (other === name ? on : setup.strategy.includes(other))),
    });
</script>

{#snippet tick(name: string, on: boolean, set: (on: boolean) => void, disabled = false)}
  <label class="option"><input type="checkbox" {disabled} bind:checked={() => on, set} />{name}</label>
{/snippet}

<div class="control">
  {#if field === 'counter'}
    <Segmented
      {label}
      choices={COUNTERS}
      value={setup.counter}
      nameOf={(counter) => names.counter[counter]}
      onchange={(counter) => onchange({ counter })}
    />
  {:else if field === 'forecast'}
    <Segmented
      {label}
      choices={views}
      value={setup.scale === 'linear' ? 'linear' : setup.forecast ? 'forecast' : 'measured'}
      nameOf={(view) => text.view[view]}
      onchange={(view) => onchange(VIEWS[view])}
    />
  {:else if field === 'strategy' && onlySearches}
    {@render tick(names.strategy.custom, usesScore(setup), (on) =>
      onchange({ strategy: on ? onlySearches.scored : onlySearches.usual }),
    )}
  {:else if field === 'strategy'}
    <fieldset>
      <legend>{label}</legend>
      {#each STRATEGIES as name (name)}
        {@render tick(
          names.strategy[name],
          setup.strategy.includes(name),
          (on) => toggle(name, on),
          String(setup.strategy) === name,
        )}
      {/each}
    </fieldset>
  {:else if field === 'prune' || field === 'closed'}
    {@render tick(label, setup[field], (on) => onchange({ [field]: on }))}
  {:else if field === 'score'}
    <Field {label}>
      {#snippet children(id)}
        <TextInput
          {id}
          --width="16rem"
          value={setup.score}
          apply={(typed) => onchange(readSetupField(setup, field, typed))}
        />
      {/snippet}
    </Field>
  {:else if field === 'tieBreak'}
    <Field {label}>
      {#snippet children(id)}
        <select {id} bind:value={() => setup.tieBreak, (tieBreak) => onchange({ tieBreak })}>
          {#each TIE_BREAKS as name (name)}<option value={name}>{names.tieBreak[name]}</option>{/each}
        </select>
      {/snippet}
    </Field>
  {:else}
    <Field {label}>
      {#snippet children(id)}
        <TextInput
          {id}
          --width={field === 'limit' ? '9.5rem' : isCount || field === 'order' ? '7.5rem' : '4.75rem'}
          list={field === 'order' ? listId : undefined}
          placeholder={isAll ? '–' : undefined}
          value={isAll ? '' : isCount ? grouped(written) : written}
          context={setup}
          isPartial={field === 'board' || field === 'sizes' ? isPartialSize : undefined}
          apply={(typed, before) => onchange(changed(before, readSetupField(before, field, typed)))}
        />
      {/snippet}
    </Field>
  {/if}

  {#if field === 'order'}
    <datalist id={listId}>
      <option value={CLOCKWISE}></option>
      <option value={COUNTERCLOCKWISE}></option>
    </datalist>
  {:else if field === 'start' && takesAllStarts}
    {@render tick(text.allStarts, isAll, (on) => onchange({ start: on ? 'all' : DEFAULTS.start }))}
  {:else if field === 'seed' && mostSamples}
    <button type="button" class="button" onclick={() => onchange({ seed: (setup.seed + 1) >>> 0 })}>
      {text.drawAgain}
    </button>
  {/if}
</div>

<style>
  .control {
    display: flex;
    gap: var(--space-2);
    align-items: end;
    max-width: 100%;
  }

  fieldset {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 2px;
    color: var(--muted);
    font-size: var(--text-tiny);
  }

  input {
    margin: 0;
  }
</style>
