<!-- One tour of a board up to 20x20, turned, mirrored and walked backwards. -->
<script lang="ts">
  import { buildTour, coordinatesOf, type Square } from '$lib/engine/index.ts';
  import { imageOf, symmetriesOf, type Symmetry } from '../tours/symmetry.ts';
  import {
    Board,
    carry,
    Figure,
    KnightLayer,
    LABELLED_SIDE,
    PathLayer,
    Thumbnail,
    useText,
  } from '$lib/ui/browser.ts';
  import Tile from '../tours/ui/Tile.svelte';
  import { symmetryText } from '../tours/words/page.ts';
  import { squareName } from '$lib/base/index.ts';
  import { puzzleFor, solvable, type PuzzleProps } from './parts/puzzle-props.ts';

  let { board = '5x5', start, children }: Omit<PuzzleProps, 'closed'> = $props();

  const text = useText(symmetryText);
  const group = $props.id();
  const puzzle = $derived(solvable(puzzleFor('Symmetry', board, start, false, LABELLED_SIDE)));
  const tour = $derived([...buildTour(puzzle)]);
  const symmetries = $derived(symmetriesOf(puzzle));
  const carried = carry(
    () => 'Symmetry',
    (): [Symmetry, boolean] => [chosen, reversed],
  );
  let chosen: Symmetry = $state(carried?.[0] ?? 'same');
  let reversed: boolean = $state(carried?.[1] ?? false);

  function copyOf(symmetry: Symmetry, backwards: boolean): Square[] {
    const copy = tour.map((square) => imageOf(puzzle, square, symmetry));
    return backwards ? copy.reverse() : copy;
  }

  const nameOf = (square: Square): string => squareName(coordinatesOf(puzzle, square));
  const path = $derived(copyOf(chosen, reversed));
  const ends = $derived(text.ends(nameOf(path[0]), nameOf(path[path.length - 1])));
  const family = $derived(
    new Set(symmetries.flatMap((symmetry) => [copyOf(symmetry, false), copyOf(symmetry, true)].map(String))),
  );
</script>

<Figure caption={children}>
  <div class="symmetry panes">
    <Board size={puzzle} label="{text.name[chosen]}. {ends}">
      <PathLayer {path} />
      <KnightLayer square={path[0]} number={1} />
    </Board>
    <div>
      <div class="copies" role="radiogroup" aria-label={text.choose}>
        {#each symmetries as symmetry (symmetry)}
          <Tile {group} checked={symmetry === chosen} onchoose={() => (chosen = symmetry)}>
            <Thumbnail size={puzzle} path={copyOf(symmetry, reversed)} />
            <span>{text.name[symmetry]}</span>
          </Tile>
        {/each}
      </div>
      <p><label><input type="checkbox" bind:checked={reversed} /> {text.reversed}</label></p>
      <p class="note">
        <span class="visually-hidden" aria-live="polite">{ends}</span>
        {text.family(symmetries.length, family.size)}
      </p>
    </div>
  </div>
</Figure>

<style>
  .symmetry {
    --board-height: 19rem;
    align-items: center;
  }

  .copies {
    --tile-padding: 0.3rem;
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-1);
  }

  span {
    display: block;
    font-size: var(--text-tiny);
    line-height: 1.2;
    text-align: center;
  }

  p {
    margin: var(--space-2) 0 0;
  }
</style>
