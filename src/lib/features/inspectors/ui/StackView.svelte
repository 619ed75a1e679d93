<!-- The stack, top first, a page at a time. -->
<script lang="ts">
  import { coordinatesOf } from '$lib/engine/board/board.ts';
  import { optionsIn } from '$lib/engine/position/options.ts';
  import { traitsOf } from '$lib/engine/search/strategies.ts';
  import { stepOfPlacement } from '$lib/engine/timeline/branches.ts';
  import type { Lane } from '$lib/engine/timeline/lane.ts';
  import { squareName } from '$lib/i18n/numbers.ts';
  import OptionCell from '$lib/playback/lane/OptionCell.svelte';
  import CandidateLayer from '$lib/ui/board/CandidateLayer.svelte';
  import PathBoard from '$lib/ui/board/PathBoard.svelte';
  import { useText } from '$lib/ui/language.ts';
  import { inspectorText } from '../words.ts';
  import Split from './Split.svelte';

  let { lane, onseek }: { lane: Lane; onseek: (step: number) => void } = $props();

  const PAGE = 8;
  const { stack: text, empty } = useText(inspectorText);
  const { settings, frame } = $derived(lane);
  const degrees = $derived(traitsOf(settings).showsDegrees);
  const optionsAt = $derived(optionsIn(settings, frame));
  const top = $derived(frame.path.length - 1);

  /** Frames skipped from the top. */
  let skipped = $state(0);
  const first = $derived(Math.max(Math.min(top, PAGE - 1), top - skipped));
  const levels = $derived(Array.from({ length: Math.min(PAGE, first + 1) }, (_, i) => first - i));

  // A frame is known by its placement, so the selection ends when that frame is popped.
  let chosen: { level: number; placement: number } | null = $state(null);
  const selected = $derived.by(() =>
    chosen && frame.entered[chosen.level] === chosen.placement ? chosen.level : top,
  );
  const selectedStep = $derived(stepOfPlacement(frame.entered[selected], selected));

  const nameAt = (level: number): string => squareName(coordinatesOf(settings, frame.path[level]));
</script>

{#if top < 0}
  <p class="note">{empty}</p>
{:else}
  <Split>
    {#snippet picture()}
      <ol aria-label={text.moves(degrees)}>
        {#each levels as level, row (row)}
          <li class={{ selected: level === selected }} data-frame={level + 1}>
            <button
              type="button"
              aria-label={text.select(level + 1, nameAt(level))}
              aria-pressed={level === selected}
              onclick={() => (chosen = { level, placement: frame.entered[level] })}
            >
              <b>{level + 1}</b>
              {nameAt(level)}
            </button>
            {#each optionsAt(level).inTurn as option, i (i)}
              <OptionCell {option} size={settings} {degrees} />
            {/each}
          </li>
        {/each}
      </ol>
      <div class="pager">
        <button
          type="button"
          class="button small"
          disabled={first === top}
          onclick={() => (skipped = Math.max(0, top - first - PAGE))}
        >
          ↑ {text.nearerTop}
        </button>
        <button
          type="button"
          class="button small"
          disabled={first < PAGE}
          onclick={() => (skipped = top - first + PAGE)}
        >
          ↓ {text.nearerStart}
        </button>
      </div>
    {/snippet}
    <PathBoard
      size={settings}
      path={frame.path.subarray(0, selected + 1)}
      motion="none"
      around={frame.path[selected]}
    >
      {#snippet between()}
        <CandidateLayer options={optionsAt(selected).byMove} {degrees} />
      {/snippet}
    </PathBoard>
    <p class="note">{text.hint}</p>
    {#if selectedStep !== frame.step}
      <button type="button" class="button small" onclick={() => onseek(selectedStep)}>
        {text.goThere(selectedStep)}
      </button>
    {/if}
  </Split>
{/if}

<style>
  ol {
    min-height: 22.5rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: 6.2em repeat(8, minmax(0, 1fr));
    gap: 2px;
    align-items: end;
    padding: 0 0.3rem 0.3rem;
    border-radius: var(--radius);
    font-size: 0.875rem;
  }

  li:hover,
  .selected {
    background: var(--sunken);
  }

  .selected {
    box-shadow: inset 0 0 0 1px var(--edge);
  }

  li button {
    height: 1.75em;
    padding: 0;
    border: 0;
    background: none;
    font-variant-numeric: tabular-nums;
    text-align: left;
    white-space: nowrap;
  }

  /* The whole row selects. */
  li button::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  b {
    display: inline-block;
    min-width: 1.5em;
    color: var(--path);
  }

  .pager {
    display: flex;
    gap: 0.4rem;
    margin-top: 0.4rem;
  }
</style>
