<!-- The settings that most visits change. -->
<script lang="ts">
  import { LONGEST_SIDE, rectangleOf } from '$lib/engine/index.ts';
  import type { Player } from '$lib/race/browser.ts';
  import { isPartialSize, readSize, readSquare, resized, writeSize } from '$lib/base/index.ts';
  import { DEFAULT_COMPARISON, readComparison, writeComparison } from '$lib/race/index.ts';
  import { Field, TextInput, useText } from '$lib/ui/browser.ts';
  import { PRESETS, type PresetName } from '../presets.ts';
  import { compareText } from '../words.ts';

  let { player, rulesOpen = $bindable() }: { player: Player; rulesOpen: boolean } = $props();

  const text = useText(compareText);
  const { left, right, look } = $derived(player.setup);
  const presetNames = Object.keys(PRESETS) as PresetName[];
  const query = $derived(writeComparison({ ...DEFAULT_COMPARISON, left, right, look }));
  const preset = $derived(presetNames.find((name) => PRESETS[name] === query) ?? '');

  function openPreset(name: string): void {
    const { left, right, look } = readComparison(PRESETS[name as PresetName]).state;
    player.open({ ...player.race, left, right, look, step: 0 });
  }
</script>

<div class="fields offstage">
  <Field label={text.board}>
    {#snippet children(id)}
      <TextInput
        {id}
        value={writeSize(rectangleOf(left))}
        context={player.race}
        isPartial={isPartialSize}
        apply={(typed, before) => player.retype(before, resized(before.left, readSize(typed, LONGEST_SIDE)))}
      />
    {/snippet}
  </Field>
  <Field label={text.start}>
    {#snippet children(id)}
      <TextInput
        {id}
        value={String(left.start)}
        judgedBy={String([left.rows, left.cols, left.holes])}
        context={player.race}
        apply={(typed, before) => player.retype(before, { start: readSquare(typed, left) })}
      />
    {/snippet}
  </Field>
  <Field label={text.examples}>
    {#snippet children(id)}
      <select {id} bind:value={() => preset, openPreset}>
        <option value="" disabled>{text.choose}</option>
        {#each presetNames as name (name)}<option value={name}>{text.preset[name]}</option>{/each}
      </select>
    {/snippet}
  </Field>
  <button type="button" class="button" aria-expanded={rulesOpen} onclick={() => (rulesOpen = !rulesOpen)}>
    {text.rules}
  </button>
</div>

<style>
  .fields {
    --width: 100%;
    display: grid;
    grid-template-columns: 4.5rem 3.75rem minmax(0, 19rem) auto;
    justify-content: start;
  }

  select {
    width: 100%;
    text-overflow: ellipsis;
  }
</style>
