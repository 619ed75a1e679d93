<!-- In a lesson: the tours from each square, on a board that the prose can point into. -->
<script lang="ts">
  import { coordinatesOf, squareAt, type Coordinates, type Square } from '$lib/engine/index.ts';
  import { laneText } from '$lib/base/index.ts';
  import { Board, cover, LabelLayer, useText } from '$lib/ui/browser.ts';
  import { toursText } from '../words/page.ts';
  import { abbreviateCount } from './abbreviate-count.ts';

  interface Props {
    /** Rows of decimal strings. */
    counts: readonly (readonly string[])[];
    chosen: Coordinates;
    onchoose: (start: Coordinates) => void;
  }

  let { counts, chosen, onchoose }: Props = $props();

  const [text, { pickHint }] = [useText(toursText), useText(laneText)];
  const size = $derived({ rows: counts.length, cols: counts[0].length });
  const labels = $derived(counts.flat().map(abbreviateCount));
  const fontSize = $derived(Math.min(34, 150 / Math.max(...labels.map(({ length }) => length))));
  const labelOf = (square: Square): string => labels[square];
</script>

<Board
  --board-height="21rem"
  {size}
  label="{text.byStart}. {pickHint}"
  home={squareAt(size, chosen)}
  describe={labelOf}
  onpick={(square) => onchoose(coordinatesOf(size, square))}
>
  <path d={cover(size, [squareAt(size, chosen)])} />
  <LabelLayer --label="var(--muted)" {fontSize} labelOf={(square) => (labels[square] === '0' ? '0' : '')} />
  <LabelLayer
    --label="var(--path)"
    {fontSize}
    labelOf={(square) => (labels[square] === '0' ? '' : labels[square])}
  />
</Board>

<style>
  path {
    fill: var(--path-soft);
  }
</style>
