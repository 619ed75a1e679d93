<!-- A function with some lines out of order. Choosing two swaps them, by touch or by keys. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { VerdictBanner } from '$lib/homework/browser.ts';
  import { useText } from '$lib/ui/browser.ts';
  import { puzzleOf, shuffled, textOf } from '../order/puzzle.ts';
  import { misplacedIn, type Tag } from '../order/rules.ts';
  import { placeText } from '../words/help.ts';
  import { stageText } from '../words/stage.ts';
  import Sentence from './Sentence.svelte';
  import type { Workshop } from './workshop.svelte.ts';

  let { workshop, name, onput }: { workshop: Workshop; name: string; onput: () => void } = $props();

  const [text, reasons] = [useText(stageText), useText(placeText)];
  const puzzle = untrack(() => puzzleOf(workshop.stage, name, workshop.answer));
  const rows = puzzle.rows.filter((row) => !('fixed' in row) || !/^\s*(?:\/[/*]|#)/.test(row.fixed));
  const margin = 'fixed' in rows[0] ? rows[0].fixed.search(/\S/) : 0;
  const buttons: HTMLElement[] = [];

  let order = $state(shuffled(puzzle));
  let held: number | null = $state(null);
  /** Undefined until this order is checked. */
  let misplaced: Tag | null | undefined = $state();
  let isPut = $state(false);

  function swap(a: number, b: number): void {
    [order[a], order[b]] = [order[b], order[a]];
    [held, misplaced, isPut] = [null, undefined, false];
  }

  function choose(place: number): void {
    if (held === null) held = place;
    else if (held === place) held = null;
    else swap(held, place);
  }

  function nudge(event: KeyboardEvent, place: number): void {
    const other = place + ({ ArrowUp: -1, ArrowDown: 1 }[event.key] ?? NaN);
    if (!(other in order)) return;
    event.preventDefault();
    swap(place, other);
    void tick().then(() => buttons[other].focus());
  }

  function put(): void {
    workshop.put(name, textOf(puzzle, order));
    isPut = true;
    onput();
  }

  function check(): void {
    [held, misplaced] = [null, misplacedIn(order, puzzle.rule)];
    if (!misplaced) put();
  }
</script>

<p class="note">{text.howToOrder}</p>
<div class="lines" data-order>
  {#each rows as row, i (i)}
    {#if 'fixed' in row}
      <span style:--indent="{row.fixed.search(/\S/) - margin}ch">{row.fixed.trim()}</span>
    {:else}
      <button
        bind:this={buttons[row.place]}
        type="button"
        style:--indent="{row.indent - margin}ch"
        class={{ misplaced: order[row.place] === misplaced }}
        aria-pressed={held === row.place}
        data-line={order[row.place]}
        onclick={() => choose(row.place)}
        onkeydown={(event) => nudge(event, row.place)}
      >
        {puzzle.pieces.get(order[row.place])?.join('\n')}
      </button>
    {/if}
  {/each}
</div>
<div><button type="button" class="button" onclick={check}>{text.check}</button></div>
<div role="status">
  {#if misplaced}
    <VerdictBanner verdict="fail" headline={text.misplaced}>
      <code>{puzzle.pieces.get(misplaced)?.[0]}</code>
      <Sentence text={reasons[misplaced]} language={workshop.answer.language} />
      <button type="button" class="link" onclick={put}>{isPut ? text.wasPut : text.useAnyway}</button>
    </VerdictBanner>
  {:else if misplaced === null && !workshop.wasAssembled}
    <VerdictBanner verdict="pass" headline={text.rightOrder} />
  {/if}
</div>

<style>
  p {
    margin: 0;
  }

  .lines {
    display: grid;
    gap: 2px;
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--code-background);
    font: var(--text-code) / 1.4 var(--mono);
  }

  .lines > * {
    margin-left: var(--indent);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .lines span {
    color: var(--muted);
  }

  .lines button {
    min-height: 2rem;
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
    font: inherit;
    text-align: left;
  }

  .lines .misplaced {
    border-color: var(--amber);
    background: var(--amber-soft);
  }

  .lines [aria-pressed='true'] {
    background: var(--ink);
    color: var(--paper);
  }
</style>
