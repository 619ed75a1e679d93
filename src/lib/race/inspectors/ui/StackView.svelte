<!-- The stack, top first, a page at a time. -->
<script lang="ts">
  import { coordinatesOf, optionsIn, stepOfPlacement, traitsOf, type Lane } from '$lib/engine/index.ts';
  import { scoreNames, squareName } from '$lib/base/index.ts';
  import OptionCell from '../../knight/ui/OptionCell.svelte';
  import { CandidateLayer, getFigure, PathBoard, presentText, useText, useVeil } from '$lib/ui/browser.ts';
  import { inspectorText } from '../words.ts';
  import Split from './Split.svelte';

  let { lane, onseek }: { lane: Lane; onseek: (step: number) => void } = $props();

  const figure = getFigure();
  const PAGE = figure ? 5 : 8;
  const { stack: text, empty } = useText(inspectorText);
  const { question } = useText(presentText);
  const { settings, frame } = $derived(lane);
  const { showsDegrees: degrees, byScore } = $derived(traitsOf(settings));
  const optionsAt = $derived(optionsIn(settings, frame));
  const top = $derived(frame.path.length - 1);

  const isVeiled = useVeil();
  const hiddenLevel = $derived(isVeiled() && !frame.outcome ? top : null);

  // A frame is known by its placement, so the selection ends when that frame is popped.
  let chosen: { level: number; placement: number } | null = $state(null);
  const selected = $derived.by(() =>
    chosen && frame.entered[chosen.level] === chosen.placement ? chosen.level : top,
  );
  const selectedStep = $derived(stepOfPlacement(frame.entered[selected], selected));

  // A page that the reader turned to holds only for its step. At any other, the page has the selected frame.
  let turned: { step: number; first: number } | null = $state(null);
  const first = $derived.by(() => {
    const wanted =
      turned?.step === frame.step ? turned.first : top - PAGE * Math.floor((top - selected) / PAGE);
    return Math.min(top, Math.max(PAGE - 1, wanted));
  });
  const levels = $derived(Array.from({ length: Math.min(PAGE, first + 1) }, (_, i) => first - i));
  const turnTo = (level: number): void => void (turned = { step: frame.step, first: level });

  function select(level: number): void {
    turnTo(first);
    chosen = { level, placement: frame.entered[level] };
  }

  const nameAt = (level: number): string => squareName(coordinatesOf(settings, frame.path[level]));
</script>

{#if top < 0}
  <p class="note">{empty}</p>
{:else}
  <Split --words-display="var(--stack-board-display, block)">
    {#snippet picture()}
      <ol aria-label={text.moves(degrees)} style:--frames={PAGE}>
        {#each levels as level, row (row)}
          <li class={{ selected: level === selected }} data-frame={level + 1}>
            <button
              type="button"
              aria-label={text.select(level + 1, nameAt(level))}
              aria-pressed={level === selected}
              onclick={() => select(level)}
            >
              <b>{level + 1}</b>
              {nameAt(level)}
            </button>
            {#if level === hiddenLevel}<strong>
                {question}
              </strong>{:else}{const { inTurn } = $derived(optionsAt(level))}
              {const scores = $derived(byScore ? scoreNames(inTurn.map(({ s }) => s)) : [])}
              {#each inTurn as option, i (i)}
                <OptionCell {option} size={settings} {degrees} score={scores[i]} />
              {/each}{/if}
          </li>
        {/each}
      </ol>
      <div class="pager">
        <button
          type="button"
          class="button small"
          disabled={first === top}
          onclick={() => turnTo(first + PAGE)}
        >
          ↑ {text.nearerTop}
        </button>
        <button
          type="button"
          class="button small"
          disabled={first < PAGE}
          onclick={() => turnTo(first - PAGE)}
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
        {#if selected !== hiddenLevel}<CandidateLayer options={optionsAt(selected).byMove} {degrees} />{/if}
      {/snippet}
    </PathBoard>
    {#if !figure}<p class="note offstage">{text.hint}</p>{/if}
    {#if selectedStep !== frame.step}
      <button type="button" class="button small" onclick={() => onseek(selectedStep)}>
        {text.goThere(selectedStep)}
      </button>
    {/if}
  </Split>
{/if}

<style>
  ol {
    min-height: calc(var(--frames) * 2.8125rem);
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
    padding: 0 var(--space-1) var(--space-1);
    border-radius: var(--radius);
    font-size: var(--text-small);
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
    gap: var(--space-2);
    margin-top: var(--space-2);
  }

  strong {
    grid-column: 2 / -1;
    height: 1.75em;
    margin-top: 1.01em;
    border: 2px dashed var(--edge);
    border-radius: var(--radius);
    text-align: center;
  }
</style>
