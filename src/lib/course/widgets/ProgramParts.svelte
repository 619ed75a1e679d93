<!-- The parts of the assignment's program. Each says what it does when it is chosen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import {
    DATA_ROW,
    HALF_WIDTH,
    PART_NAMES,
    PARTS,
    type PartName,
    type ProgramPart,
  } from '../figures/parts.ts';
  import { partsText } from '../figures/words/figures.ts';
  import { readerLanguage } from '$lib/base/browser.ts';
  import { nameIn } from '$lib/base/index.ts';
  import { Figure, useText } from '$lib/ui/browser.ts';

  let { children }: { children?: Snippet } = $props();

  const id = $props.id();
  const text = useText(partsText);

  // In rem, so that the diagram grows with its boxes when it is presented.
  const [ROW_HEIGHT, BOX_HEIGHT] = [3.6, 2.125];
  const HEIGHT = DATA_ROW * ROW_HEIGHT + BOX_HEIGHT;
  const down = (rem: number): string => `${(100 * rem) / HEIGHT}%`;

  let chosen: PartName = $state('main');

  const isLinked = (name: PartName): boolean =>
    [PARTS[chosen].calls, PARTS[chosen].uses].flat().includes(name) || !!PARTS[name].uses?.includes(chosen);

  function ends(from: ProgramPart, to: ProgramPart): Record<'x1' | 'y1' | 'x2' | 'y2', string> {
    const [top, bottom] = [from.row * ROW_HEIGHT, to.row * ROW_HEIGHT];
    if (top !== bottom)
      return { x1: `${from.x}%`, y1: down(top + BOX_HEIGHT), x2: `${to.x}%`, y2: down(bottom - 0.125) };
    const middle = down(top + BOX_HEIGHT / 2);
    return { x1: `${from.x + HALF_WIDTH}%`, y1: middle, x2: `${to.x - HALF_WIDTH}%`, y2: middle };
  }
</script>

<Figure caption={children}>
  <div class="diagram" role="group" aria-label={text.label} style:height="{HEIGHT}rem">
    <svg aria-hidden="true">
      <marker
        {id}
        markerUnits="userSpaceOnUse"
        markerWidth="8"
        markerHeight="8"
        refX="7"
        refY="4"
        orient="auto"
      >
        <path d="M0 0 8 4 0 8z" />
      </marker>
      {#each PART_NAMES as name (name)}
        {#each PARTS[name].calls ?? [] as called (called)}
          <line
            class={{ lit: name === chosen }}
            {...ends(PARTS[name], PARTS[called])}
            marker-end="url(#{id})"
          />
        {/each}
      {/each}
    </svg>
    {#each PART_NAMES as name (name)}
      <button
        type="button"
        class={['button', { data: PARTS[name].row === DATA_ROW, linked: isLinked(name) }]}
        style:inset="{PARTS[name].row * ROW_HEIGHT}rem auto auto {PARTS[name].x - HALF_WIDTH}%"
        style:width="{2 * HALF_WIDTH}%"
        aria-pressed={name === chosen}
        onclick={() => (chosen = name)}
      >
        {nameIn(readerLanguage.value, name)}
      </button>
    {/each}
  </div>
  <p class="job" aria-live="polite"><b>{nameIn(readerLanguage.value, chosen)}</b> {text.part[chosen]}</p>
  <p class="note">{text.key}</p>
</Figure>

<style>
  .diagram {
    position: relative;
    max-width: 32rem;
    margin-inline: auto;
  }

  svg {
    width: 100%;
    height: 100%;
    fill: var(--edge);
  }

  line {
    stroke: var(--edge);
    stroke-width: 1.25;
  }

  .lit {
    stroke: var(--path);
    stroke-width: 2;
  }

  button {
    position: absolute;
    padding: 0;
    font-family: var(--mono);
    font-size: var(--text-code);
    white-space: nowrap;
  }

  .data {
    border-style: dashed;
  }

  button.linked {
    border-width: 2px;
    border-color: var(--path);
    background: var(--path-soft);
  }

  p {
    max-width: 32rem;
    margin: var(--space-2) auto 0;
  }

  .job {
    min-height: 6em;
    margin-top: var(--space-4);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-normal);
  }

  b {
    margin-right: 0.25em;
    font-family: var(--mono);
  }
</style>
