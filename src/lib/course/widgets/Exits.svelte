<!-- Each square of an empty board with its number of exits. Pointing at one shows them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { contains, coordinatesOf, neighboursOf, squareAt, type Square } from '$lib/engine/index.ts';
  import { courseText } from '../figures/words/course.ts';
  import { readSize, squareName } from '$lib/base/index.ts';
  import {
    Board,
    ExitsLayer,
    Figure,
    getCue,
    KnightLayer,
    LabelLayer,
    LABELLED_SIDE,
    useText,
  } from '$lib/ui/browser.ts';

  let { board = '8x8', children }: { board?: string; children?: Snippet } = $props();

  const text = useText(courseText);
  const size = $derived(readSize(board, LABELLED_SIDE));
  const cue = getCue();
  let chosen: Square = $state(0);
  const named = $derived(cue?.lit?.squares.find((each) => contains(size, each)));
  const square = $derived(named ? squareAt(size, named) : chosen);
  const exits = $derived(neighboursOf(size, square));
  const sentence = $derived(text.exitsOf(squareName(coordinatesOf(size, square)), exits.length));
</script>

<Figure caption={children}>
  <Board
    --label="var(--degree)"
    {size}
    label={sentence}
    home={square}
    onpick={(picked) => (chosen = picked)}
    onhover={(over) => (chosen = over ?? chosen)}
  >
    <ExitsLayer from={square} {exits} />
    <LabelLayer labelOf={(other) => String(neighboursOf(size, other).length)} />
    <g data-colour="teal"><KnightLayer {square} number={exits.length} /></g>
  </Board>
  <p class="visually-hidden" aria-live="polite">{sentence}</p>
</Figure>
