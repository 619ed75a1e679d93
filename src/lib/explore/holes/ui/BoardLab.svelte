<!-- A reader's own board: draw on it, see its verdict, and play on it. -->
<script lang="ts" module>
  export type Mode = Tool | 'play' | 'replay';
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isWithinReach, type BoardVerdict, type ShapePuzzle, type Square } from '$lib/engine/index.ts';
  import { laneText, nameOf, squareName } from '$lib/base/index.ts';
  import { Replay } from '$lib/race/browser.ts';
  import { getFigure, Notice, Segmented, useText } from '$lib/ui/browser.ts';
  import type { DrawnBoard } from '../drawing.ts';
  import { holesEditorText } from '../words/editor.ts';
  import DrawingBoard from './DrawingBoard.svelte';
  import { Editor, type Tool } from './editor.svelte.ts';
  import { liveVerdict } from './live.ts';
  import OwnGame from './OwnGame.svelte';
  import ShapeFields from './ShapeFields.svelte';
  import VerdictText from './VerdictText.svelte';

  interface Props {
    puzzle: ShapePuzzle;
    onchange: (drawing: DrawnBoard) => void;
    mode?: Mode;
    /** For a page that has its own field for the size, and room for one more mode. */
    full?: boolean;
    /** More under the fields. It is given the verdict, and the element that shows the board. */
    children?: Snippet<[BoardVerdict | null, HTMLElement | undefined]>;
  }

  let { puzzle, onchange, mode = $bindable('draw'), full = false, children }: Props = $props();

  const text = useText(holesEditorText);
  /** A lesson only removes squares, and its caption says how. */
  const figure = getFigure();
  const { pickHint } = useText(laneText);
  const editor = new Editor(
    () => puzzle,
    (drawing) => onchange(drawing),
  );
  const live = liveVerdict(() => puzzle);
  const verdict = $derived(live.answer);
  const fits = $derived(isWithinReach(puzzle));
  const modes = $derived<Mode[]>(['draw', 'start', 'play', ...(full ? (['replay'] as const) : [])]);
  const tool = $derived(mode === 'start' ? 'start' : 'draw');
  const { outcome } = $derived(editor);
  let isDragging = $state(false);
  let picture: HTMLElement | undefined = $state();

  // A game that was begun is only hidden, so that a look at the answer does not end it.
  let hasPlayed = $state(false);
  $effect(() => {
    hasPlayed ||= mode === 'play';
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'z' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    editor.undo();
  }

  function onstroke(stroke: readonly Square[]): void {
    editor.stroke(stroke, tool);
    mode = tool;
  }
</script>

<div class="stack" data-lab={mode}>
  {#if fits && !figure}
    <div class="modes">
      <Segmented
        label={text.modes}
        choices={modes}
        value={mode}
        nameOf={(choice) => text.mode[choice]}
        onchange={(choice) => (mode = choice)}
      />
    </div>
  {/if}
  {#if fits && (mode === 'play' || hasPlayed)}
    <div class="game" hidden={mode !== 'play'}><OwnGame drawing={puzzle} /></div>
  {/if}
  {#if fits && mode === 'play'}
    {#if puzzle.closed}<p class="note hint">{text.playsOpen}</p>{/if}
  {:else if mode === 'replay' && verdict?.exists}
    <Replay size={puzzle} path={verdict.tour} closed={puzzle.closed} step={1} />
  {:else}
    <div class="parts">
      {#if fits}
        <div>
          <!-- svelte-ignore a11y_no_static_element_interactions (the board inside has the focus) -->
          <div bind:this={picture} {onkeydown}>
            <DrawingBoard
              {puzzle}
              {verdict}
              keys={tool === 'draw' ? text.keys : pickHint}
              preview={(stroke) => editor.preview(stroke, tool)}
              {onstroke}
              ondrag={(now) => (isDragging = now)}
            />
          </div>
          <p class={['note', { hint: !figure }]}>
            <span aria-live="polite">
              {#if mode === 'replay' && verdict}<b>{text.noReplay}</b>
              {:else if outcome?.surprise === 'last-square'}<b>{text.lastSquare}</b>
              {:else if outcome?.surprise}<b>{text.startMoved(squareName(puzzle.start))}</b>
              {:else if outcome}
                <span class="visually-hidden">
                  {text[outcome.removed > 0 ? 'removed' : 'restored'](
                    Math.abs(outcome.removed),
                    nameOf(puzzle, outcome.square),
                  )}
                </span>
              {/if}
            </span>
            {#if !outcome?.surprise && !figure}
              <span class={{ mouse: tool === 'draw' }}>{text.hint[tool]}</span>
              {#if tool === 'draw'}<span class="touch">{text.touchHint}</span>{/if}
            {/if}
          </p>
        </div>
      {/if}
      <div class="side stack">
        <ShapeFields
          drawing={puzzle}
          {editor}
          withSize={!full && !figure}
          withHoles={(fits || !full) && !figure}
        >
          <div class={['verdict', { roomy: !figure, stale: isDragging }]}>
            {#if fits}
              <VerdictText {puzzle} {live} onstart={(start) => editor.change({ ...puzzle, start })} />
            {:else}
              <Notice>{text.tooLarge}</Notice>
            {/if}
          </div>
        </ShapeFields>
        {@render children?.(verdict, fits ? picture : undefined)}
      </div>
    </div>
  {/if}
</div>

<style>
  .modes {
    text-align: center;
  }

  .game {
    --board-height: clamp(18rem, 100dvh - 26rem, 34rem);
    width: min(100%, var(--column));
    margin-inline: auto;
  }

  .parts {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-6);
    justify-content: center;
  }

  .parts > div {
    flex: 1 1 19rem;
    min-width: 0;
    max-width: var(--board-height, 26rem);
  }

  .parts > .side {
    max-width: 27rem;
  }

  .verdict {
    min-height: 4em;
  }

  /* Room for most verdicts, so that the fields stay where they are. */
  .roomy {
    min-height: 8.5em;
  }

  .stale {
    visibility: hidden;
  }

  p {
    margin: var(--space-1) 0 0;
    text-align: center;
    text-wrap: balance;
  }

  .hint {
    min-height: 3em;
  }

  b {
    color: var(--amber);
    font-weight: 600;
  }

  .touch {
    display: none;
  }

  @media (hover: none) {
    .touch {
      display: inline;
    }

    .mouse {
      display: none;
    }
  }
</style>
