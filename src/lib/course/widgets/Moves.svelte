<!-- The eight numbered moves, with their changes of row and column, from any square. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import {
    COLUMN_CHANGE,
    coordinatesOf,
    MOVES,
    neighboursOf,
    ROW_CHANGE,
    squareAt,
    targetOf,
    type Move,
  } from '$lib/engine/index.ts';
  import { movesText } from '../figures/words/figures.ts';
  import { laneText, readSize, readSquare, squareName } from '$lib/base/index.ts';
  import {
    Board,
    carry,
    Figure,
    getCue,
    JumpLayer,
    KnightLayer,
    readProps,
    useText,
  } from '$lib/ui/browser.ts';

  interface Props {
    /** Up to 12x12. */
    board?: string;
    /** The knight's first square; by default, the middle. */
    start?: string;
    /** The caption. */
    children?: Snippet;
  }

  let { board = '8x8', start, children }: Props = $props();

  const text = useText(movesText);
  const { chooseHint } = useText(laneText);
  const [size, first] = untrack(() =>
    readProps('Moves', () => {
      const size = readSize(board, 12);
      const middle = `${Math.ceil(size.rows / 2)},${Math.ceil(size.cols / 2)}`;
      return [size, squareAt(size, readSquare(start ?? middle, size))] as const;
    }),
  );
  let square: number = $state(
    carry(
      () => 'Moves',
      (): number => square,
    ) ?? first,
  );
  const cue = getCue();
  let pointed: Move | null = $state(null);
  const lit = $derived(pointed ?? cue?.lit?.move ?? null);
  const targets = $derived(MOVES.map((move) => targetOf(size, square, move)));
  const sentence = $derived(
    text.sentence(squareName(coordinatesOf(size, square)), neighboursOf(size, square).length),
  );

  const signed = (change: number): string => (change > 0 ? `+${change}` : `−${-change}`);

  function landingOf(move: Move): string {
    const target = targets[move - 1];
    return target === null ? text.off : squareName(coordinatesOf(size, target));
  }
</script>

{#snippet line(name: string, cell: 'th' | 'td', textOf: (move: Move) => string)}
  <tr>
    <th scope="row">{name}</th>
    {#each MOVES as move (move)}
      <!-- svelte-ignore a11y_no_static_element_interactions (pointing only lights the move on the board) -->
      <svelte:element
        this={cell}
        class={{ off: targets[move - 1] === null, lit: lit === move }}
        onpointerenter={() => (pointed = move)}
      >
        {textOf(move)}
      </svelte:element>
    {/each}
  </tr>
{/snippet}

<Figure caption={children}>
  <Board
    --board-height="24rem"
    {size}
    label="{sentence} {chooseHint}"
    home={square}
    onpick={(picked) => (square = picked)}
    onhover={(over) => (pointed = over === null ? null : targets.indexOf(over) + 1 || null)}
  >
    <JumpLayer from={square} {lit} />
    <KnightLayer {square} number={0} motion="none" />
  </Board>
  <table onpointerleave={() => (pointed = null)}>
    <tbody>
      {@render line(text.move, 'th', String)}
      {@render line(text.row, 'td', (move) => signed(ROW_CHANGE[move]))}
      {@render line(text.column, 'td', (move) => signed(COLUMN_CHANGE[move]))}
      {@render line(text.lands, 'td', landingOf)}
    </tbody>
  </table>
  <p class="visually-hidden" aria-live="polite">{sentence}</p>
</Figure>

<style>
  table {
    width: min(100%, 26rem);
    margin: var(--space-2) auto 0;
    table-layout: fixed;
    font-size: var(--text-small);
    text-align: center;
  }

  th[scope='row'] {
    width: 2.5rem;
    color: var(--muted);
    font-weight: 400;
    text-align: left;
  }

  tr:first-child {
    border-bottom: 1px solid var(--rule);
    color: var(--path);
  }

  tr:last-child td {
    font-size: var(--text-tiny);
  }

  .off {
    color: var(--muted);
    font-weight: 400;
  }

  .lit {
    background: var(--path-soft);
  }
</style>
