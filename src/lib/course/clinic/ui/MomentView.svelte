<!-- A faulty program at one moment: its knight, the numbers that its array really holds, and its output. -->
<script lang="ts">
  import type { Size } from '$lib/engine/index.ts';
  import ArrayTable from '../../figures/ui/ArrayTable.svelte';
  import { nameOf } from '$lib/base/index.ts';
  import { Board, KnightLayer, RetreatLayer, useText } from '$lib/ui/browser.ts';
  import type { Moment } from '../faulty-program.ts';
  import { clinicText } from '../words.ts';
  import CallLayer from './CallLayer.svelte';

  interface Props {
    size: Size;
    moment: Moment;
    /** Lines to keep room for in the output. */
    lines: number;
    spoken: boolean;
    /** Whether steps pass too fast for red to be shown without flashing. */
    blurred: boolean;
  }

  let { size, moment, lines, spoken, blurred }: Props = $props();

  const text = useText(clinicText);
  const { event, square, calls, board, placements, output } = $derived(moment);
  const knight = $derived(calls.at(-1) ?? (event === 'ready' ? square : null));
  const sentence = $derived(text.event[event](nameOf(size, square)));
  const isRetreat = $derived(event === 'retreat' && !blurred);
</script>

<div class={['moment', { wide: size.cols > 5 }]}>
  <div>
    <Board {size} label={sentence}>
      {#if isRetreat}<RetreatLayer recent={[{ kind: 'lift', square, parent: knight }]} />{/if}
      <CallLayer {calls} numbers={board} />
      {#if knight !== null}
        <KnightLayer square={knight} number={board[knight]} motion={blurred ? 'none' : 'move'} />
      {/if}
    </Board>
    <p aria-live={spoken ? 'polite' : 'off'}>{sentence}</p>
    <p class="note">{text.placements(placements)}</p>
    <div class="visually-hidden"><ArrayTable {size} numbers={board} /></div>
  </div>
  <div class="output">
    <span class="note">{text.output}</span>
    <pre style:min-height="{1.35 * lines + 1}em" aria-live="polite">{output}</pre>
  </div>
</div>

<style>
  .moment {
    --board-height: 16rem;
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(7.5rem, 2fr);
    gap: var(--space-fluid);
    font-size: var(--text-small);
  }

  p {
    margin: var(--space-1) 0 0;
    line-height: 1.3;
    text-align: center;
  }

  @media (max-width: 30rem) {
    p[aria-live] {
      min-height: 2.6em;
    }

    .wide {
      --board-height: 7.5rem;
      grid-template-columns: minmax(0, 1fr);
    }
  }

  .output {
    display: flex;
    flex-direction: column;
  }

  pre {
    flex: 1;
    margin: 0;
    padding: 0.5em;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-code);
    line-height: 1.35;
  }
</style>
