<!-- The ways to change a board other than drawing on it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isRectangle, LONGEST_FORECAST_SIDE, rectangleOf } from '$lib/engine/index.ts';
  import { isPartialSize, readHoles, readSize, resized, writeHoles, writeSize } from '$lib/base/index.ts';
  import { Field, TextInput, useText } from '$lib/ui/browser.ts';
  import { redrawn, sameDrawing, wholeBoard, type DrawnBoard } from '../drawing.ts';
  import { SHAPES, type ShapeName } from '../shapes.ts';
  import { holesEditorText } from '../words/editor.ts';
  import type { Editor } from './editor.svelte.ts';

  interface Props {
    drawing: DrawnBoard;
    editor: Editor;
    withSize: boolean;
    withHoles: boolean;
    /** What stands between the buttons and the typed fields. */
    children: Snippet;
  }

  let { drawing, editor, withSize, withHoles, children }: Props = $props();

  const text = useText(holesEditorText);
  const names = Object.keys(SHAPES) as ShapeName[];
  const shape = $derived(
    names.find((name) => sameDrawing({ ...SHAPES[name], start: drawing.start }, drawing)),
  );
</script>

<div class="fields">
  <button type="button" class="button" aria-disabled={!editor.canUndo} onclick={() => editor.undo()}>
    {text.undo}
  </button>
  <button
    type="button"
    class="button"
    aria-disabled={isRectangle(drawing)}
    onclick={() => isRectangle(drawing) || editor.change(wholeBoard(drawing))}
  >
    {text.whole}
  </button>
  <div class="grow">
    <Field label={text.shapes}>
      {#snippet children(id)}
        <select {id} bind:value={() => shape ?? '', (name) => editor.change(SHAPES[name as ShapeName])}>
          <option value="" disabled>{text.choose}</option>
          {#each names as name (name)}<option value={name}>{text.shape[name]}</option>{/each}
        </select>
      {/snippet}
    </Field>
  </div>
</div>
{@render children()}
<div class="offstage fields" hidden={!withSize && !withHoles}>
  {#if withSize}
    <Field label={text.board}>
      {#snippet children(id)}
        <TextInput
          {id}
          value={writeSize(rectangleOf(drawing))}
          context={drawing}
          isPartial={isPartialSize}
          apply={(typed, before) =>
            editor.change({ ...before, ...resized(before, readSize(typed, LONGEST_FORECAST_SIDE)) })}
        />
      {/snippet}
    </Field>
  {/if}
  {#if withHoles}
    <div class="grow">
      <Field label={text.holes}>
        {#snippet children(id)}
          <TextInput
            {id}
            value={writeHoles(drawing)}
            placeholder={text.example}
            context={drawing}
            apply={(typed, before) => editor.change(redrawn(before, readHoles(typed, before)))}
          />
        {/snippet}
      </Field>
    </div>
  {/if}
</div>

<style>
  .grow {
    --width: 100%;
    flex: 1 1 7rem;
    min-width: 0;
  }
</style>
