<!-- Which starts of a board have a tour. The reader chooses the board, up to 20x20, and asks about a square. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { areaOf, coordinatesOf, reasonAgainst, squareAt, type Puzzle } from '$lib/engine/index.ts';
  import { solvePath } from '../solve/solve-path.ts';
  import PuzzleFields from '../solve/ui/PuzzleFields.svelte';
  import { solveText } from '../solve/words/page.ts';
  import { laneText, sizeName, wordReason } from '$lib/base/index.ts';
  import {
    Board,
    carry,
    centredOn,
    Figure,
    getLanguage,
    KnightLayer,
    LABELLED_SIDE,
    Link,
    MarkLayer,
    useText,
  } from '$lib/ui/browser.ts';
  import { puzzleFor, type PuzzleProps } from './parts/puzzle-props.ts';

  let { board = '5x5', start, closed, children }: PuzzleProps = $props();

  const language = getLanguage();
  const text = useText(solveText);
  const { pickHint } = useText(laneText);
  let puzzle: Puzzle = $state.raw(
    carry(
      () => 'Starts',
      (): Puzzle => puzzle,
    ) ?? untrack(() => puzzleFor('Starts', board, start, closed, LABELLED_SIDE)),
  );
  const squares = $derived([...Array(areaOf(puzzle)).keys()]);
  const barred = $derived(
    squares.filter((square) => reasonAgainst({ ...puzzle, start: coordinatesOf(puzzle, square) })),
  );
  const working = $derived(squares.filter((square) => !barred.includes(square)));
  const summary = $derived(text.starts(sizeName(puzzle), working.length, squares.length, puzzle.closed));
  const reason = $derived(reasonAgainst(puzzle));
  const knight = $derived(squareAt(puzzle, puzzle.start));
</script>

<Figure caption={children}>
  <div class="starts panes">
    <Board
      size={puzzle}
      label="{summary} {text.startsKey} {pickHint}"
      home={knight}
      onpick={(square) => (puzzle = { ...puzzle, start: coordinatesOf(puzzle, square) })}
    >
      <MarkLayer kind="barred" squares={barred} />
      {#each working as square (square)}<circle r="20" transform={centredOn(puzzle, square)} />{/each}
      <KnightLayer square={knight} number={0} />
    </Board>
    <div>
      <PuzzleFields
        value={puzzle}
        longest={LABELLED_SIDE}
        onchange={(change) => (puzzle = { ...puzzle, ...change })}
      >
        <label class="option">
          <input
            type="checkbox"
            bind:checked={() => puzzle.closed, (on) => (puzzle = { ...puzzle, closed: on })}
          />
          {text.closed}
        </label>
      </PuzzleFields>
      <div aria-live="polite">
        <p><strong>{summary}</strong></p>
        <p class="verdict" data-verdict={reason ?? 'exists'}>
          {text.verdict(puzzle, !reason)}
          {reason ? wordReason(reason, puzzle, language) : ''}
          <Link to={solvePath(puzzle)}>{reason ? text.seeWhy : text.seeOne}</Link>
        </p>
      </div>
    </div>
  </div>
</Figure>

<style>
  .starts {
    --board-height: 21rem;
  }

  circle {
    fill: var(--path);
  }

  p {
    margin: var(--space-3) 0 0;
  }

  .verdict {
    min-height: 6em;
    margin-top: var(--space-1);
  }
</style>
