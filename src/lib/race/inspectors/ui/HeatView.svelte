<!-- Backtracks by square. -->
<script lang="ts">
  import type { Lane, Square } from '$lib/engine/index.ts';
  import { Board, getLanguage, HeatLayer, KnightLayer, LabelLayer, useText } from '$lib/ui/browser.ts';
  import { inspectorText } from '../words.ts';

  let { lane }: { lane: Lane } = $props();

  const text = useText(inspectorText).heat;
  const short = new Intl.NumberFormat(getLanguage(), { notation: 'compact', maximumSignificantDigits: 3 });
  const { heat, backtracks, path } = $derived(lane.frame);
  const knight = $derived(path.length > 0 ? path[path.length - 1] : undefined);

  function hotSquares(counts: Float64Array): Square[] {
    const squares: Square[] = [];
    for (let square = 0; square < counts.length; square++) if (counts[square] > 0) squares.push(square);
    return squares;
  }

  const ranked = $derived(hotSquares(heat).sort((a, b) => heat[b] - heat[a]));
  // A square with any backtrack at all is seen to have one.
  const shades = $derived.by(() => {
    const values = new Float32Array(heat.length);
    for (const square of ranked) values[square] = 0.1 + (0.9 * heat[square]) / heat[ranked[0]];
    return values;
  });
  const summary = $derived(backtracks ? text.summary(backtracks, ranked.length) : text.none);

  const roomForNumbers = $derived(Math.max(lane.settings.rows, lane.settings.cols) <= 10);
  const labelOf = (square: Square): string => (heat[square] ? short.format(heat[square]) : '');
</script>

<Board size={lane.settings} label={summary}>
  <HeatLayer heat={shades} />
  {#if roomForNumbers}<LabelLayer {labelOf} fontSize={28} />{/if}
  {#if knight !== undefined}
    <!-- It covers its square's count, so it carries that, and not its move number. -->
    <KnightLayer
      square={knight}
      number={path.length}
      numbered={roomForNumbers && heat[knight] > 0}
      label={labelOf(knight)}
      motion="none"
    />
  {/if}
</Board>
<p>{summary}</p>

<style>
  p {
    margin: var(--space-2) 0 0;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
