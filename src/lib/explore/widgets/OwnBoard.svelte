<!-- A board to remove squares from, with its verdict. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { LONGEST_FORECAST_SIDE, squareAt, type ShapePuzzle } from '$lib/engine/index.ts';
  import { readHoles, readSize, readSquare, startOn } from '$lib/base/index.ts';
  import { carry, Figure, PathBoard, readProps, WhenNear } from '$lib/ui/browser.ts';

  interface Props {
    /** Up to 30x30. */
    board?: string;
    /** Such as `2,3 4,4`. */
    holes?: string;
    /** By default the first square. */
    start?: string;
    closed?: boolean;
    /** The caption. */
    children?: Snippet;
  }

  let { board = '6x6', holes = '', start, closed = false, children }: Props = $props();

  const first = untrack(() =>
    readProps('OwnBoard', () => {
      const shape = readHoles(holes, readSize(board, LONGEST_FORECAST_SIDE));
      return { ...shape, start: start ? readSquare(start, shape) : startOn(shape, [1, 1]), closed };
    }),
  );
  let puzzle: ShapePuzzle = $state.raw(
    carry(
      () => ['OwnBoard', first],
      (): ShapePuzzle => puzzle,
    ) ?? first,
  );
</script>

<Figure caption={children}>
  <div class="lab">
    <WhenNear load={() => import('../holes/ui/LessonLab.svelte')}>
      {#snippet standIn(watch)}<div {@attach watch}>
          <PathBoard size={puzzle} path={[]} start={squareAt(puzzle, puzzle.start)} />
        </div>{/snippet}
      {#snippet children({ default: LessonLab })}<LessonLab bind:puzzle />{/snippet}
    </WhenNear>
  </div>
</Figure>

<style>
  .lab {
    --board-height: 19.5rem;
  }
</style>
