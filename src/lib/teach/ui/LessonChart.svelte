<!-- The growth chart for the back row: every point has its number. Asking the class hides the heuristic. -->
<script lang="ts">
  import built from 'virtual:experiments';
  import type { Strategy } from '$lib/engine/index.ts';
  import { grouped, laneText, sizeName } from '$lib/base/index.ts';
  import { EXERCISE_STRATEGIES } from '$lib/course/index.ts';
  import { categoryAxis, PlotSvg, type Plot } from '$lib/explore/browser.ts';
  import { jobsOf, Results, searchOf, squareBoard, usualSetup } from '$lib/explore/index.ts';
  import { SEARCH_COLOURS, useText, useVeil } from '$lib/ui/browser.ts';
  import { CHART_SIDES } from '../scenes.ts';
  import { teachText } from '../words/page.ts';

  const text = useText(teachText);
  const names = useText(laneText).strategy;
  const isVeiled = useVeil();

  const setup = usualSetup('growth');
  const results = new Results();
  jobsOf(setup).forEach((job, i) => results.add(job, built.growth[i]));

  function placementsOf(strategy: Strategy, side: number): number {
    const run = results.of({ kind: 'run', search: searchOf(setup, squareBoard(side), strategy) });
    if (run?.outcome !== 'tour') throw new Error(`The growth experiment has no tour for side ${side}.`);
    return run.placements;
  }

  const boards = CHART_SIDES.map((side) => sizeName(squareBoard(side)));
  const ticks = [0, 2, 4, 6].map((at) => ({ at, label: grouped(10 ** at) }));
  const plot: Plot = $derived({
    kind: 'plot',
    x: categoryAxis('', boards),
    y: { title: text.chart, min: 0, max: 8, ticks },
    series: EXERCISE_STRATEGIES.slice(0, isVeiled() ? 1 : undefined).map((strategy) => ({
      name: names[strategy],
      colour: SEARCH_COLOURS[strategy],
      style: 'line',
      points: CHART_SIDES.map((side, x) => {
        const count = placementsOf(strategy, side);
        const isLast = side === CHART_SIDES.at(-1);
        const labelSide = strategy === 'dfs' ? (isLast ? 'below' : 'left') : isLast ? 'above' : 'below';
        return { x, y: Math.log10(count), label: grouped(count), labelSide };
      }),
    })),
  });
  const readings = $derived(
    plot.series.map(
      ({ name, points }) => `${name}: ${points.map(({ x, label }) => `${boards[x]} ${label}`).join('; ')}`,
    ),
  );
</script>

<div><PlotSvg {plot} label={[text.chart, ...readings].join('. ')} /></div>

<style>
  div {
    --chart-text: min(3.3cqw, 5.9cqh);
    --chart-height: calc(100cqh - 5.5em);
    container-type: size;
    width: 100%;
    max-height: 100cqh;
    aspect-ratio: 16 / 9;
  }
</style>
