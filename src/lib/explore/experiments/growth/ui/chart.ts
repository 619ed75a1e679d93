import { REFERENCE_SPEED } from '$lib/engine/index.ts';
import { grouped, laneText, SECONDS_IN, sizeName, squareName, type Language } from '$lib/base/index.ts';
import { compact, linearAxis, logAxis, squeezedAxis, type Scaled } from '../../../chart/ui/axes.ts';
import type { Guide, Plot, PlotPoint, Series } from '../../../chart/ui/plot.ts';
import { isLowerBound, logOf, type Quantity } from '../../quantity.ts';
import { sidesIn, squareBoard, type Setup } from '../../setup.ts';
import { STATISTICS } from '../../statistics.ts';
import { growthText } from '../words.ts';
import { reportText } from '../../words/reports.ts';
import { cellOf, type Entry } from './table.ts';
import { inFull, markOf, styleOf } from '../../ui/report.ts';

/** Past this many digits, an even log scale would flatten the small boards. */
const MOST_EVEN_DIGITS = 30;

const LANDMARKS = { second: 1, year: SECONDS_IN.year, universe: 13.8e9 * SECONDS_IN.year };

/** The chessboard's gap and the last board's are written on the chart. */
const isNamed = ({ job }: Entry, setup: Setup): boolean => [8, setup.sizes[1]].includes(job.search.rows);

function pointOf(entry: Entry, y: Scaled, language: Language): PlotPoint[] {
  const { job, spread } = entry;
  if (!spread) return [];
  const { least, median, most } = spread;
  const { statistic } = reportText[language];
  const place = (quantity: Quantity, end?: 'low' | 'high'): number =>
    y.place(quantity.value, logOf(quantity, end));
  const cell = cellOf(entry, 'median', language);
  const name = `${sizeName(job.search)} · ${laneText[language].strategy[job.search.strategy]}`;
  const point = { x: job.search.rows, y: place(median), mark: markOf(median.run, median), run: cell.run };
  if (job.kind === 'run') {
    const range = median.about && { low: place(median, 'low'), high: place(median, 'high') };
    return [{ ...point, range, about: [name, cell.text, ...(cell.aside ? [cell.aside] : [])] }];
  }
  const lines = STATISTICS.map(
    (which) =>
      `${statistic[which]} ${inFull(cellOf(entry, which, language))} · ${squareName(spread[which].run.start)}`,
  );
  const range = { low: place(least), high: place(most), open: isLowerBound(most) };
  return [{ ...point, range, about: [name, ...lines] }];
}

function landmarksOn(y: Scaled, language: Language): Guide[] {
  return (Object.keys(LANDMARKS) as (keyof typeof LANDMARKS)[])
    .map((name): Guide => ({
      axis: 'y',
      at: y.place(LANDMARKS[name] * REFERENCE_SPEED),
      label: growthText[language].landmark[name],
      labelAtEnd: true,
    }))
    .filter(({ at }) => at < y.max);
}

/** Whether the lines are too many, or end too close together, to be named in one frame. */
function isCrowded(series: readonly Series[], { min, max }: Scaled): boolean {
  const ends = series.flatMap(({ points }) => points.at(-1)?.y ?? []);
  return series.length > 2 || (ends.length === 2 && Math.abs(ends[0] - ends[1]) < 0.1 * (max - min));
}

export function growthChart(entries: readonly Entry[], setup: Setup, language: Language): Plot {
  const text = reportText[language];
  const names = laneText[language];
  const sides = sidesIn(setup.sizes);
  // n² is a floor only for placements: a tour needs no backtrack, and a check places nothing.
  const floors = setup.counter === 'placements' ? sides.map((side) => side * side) : [];
  const quantities = entries.flatMap(({ spread }) => (spread ? [spread.least, spread.most] : []));
  const logs = [
    ...floors.map(Math.log10),
    ...quantities.flatMap((each) => [logOf(each), logOf(each, 'high')]),
  ];
  const isSqueezed = Math.max(...logs) > MOST_EVEN_DIGITS;
  const title = text.counterAxis(names.counter[setup.counter]);
  let y: Scaled;
  if (isSqueezed) y = squeezedAxis(text.squeezedAxis(title), logs);
  else if (setup.scale === 'log') y = logAxis(text.logAxis(title), logs, language);
  else
    y = linearAxis(
      title,
      Math.max(1, ...floors, ...quantities.map(({ value }) => value)),
      compact(language).format,
    );

  const labelled = (entry: Entry, point: PlotPoint): PlotPoint => {
    if (!isSqueezed || !isNamed(entry, setup) || setup.strategy.length > 2) return point;
    // The lines leave a point to the right, level on the floor and steeply elsewhere.
    const isAbove = point.x === setup.sizes[1] || point.y < y.place(1000);
    return {
      ...point,
      label: cellOf(entry, 'median', language).text,
      labelSide: isAbove ? 'above' : 'right',
    };
  };
  const series = setup.strategy.map((strategy): Series => ({
    name: names.strategy[strategy],
    ...styleOf(strategy),
    style: setup.start === 'all' ? 'band' : 'line',
    points: entries
      .filter(({ job }) => job.search.strategy === strategy)
      .flatMap((entry) => pointOf(entry, y, language).map((point) => labelled(entry, point)))
      .map((point, i, points) => ({ ...point, isAfterGap: i > 0 && point.x - points[i - 1].x > 1 })),
  }));
  const floor: Series = {
    name: growthText[language].floor,
    colour: 'ink',
    style: 'floor',
    points: floors.map((count, i) => ({ x: sides[i], y: y.place(count), about: [`n² = ${grouped(count)}`] })),
  };
  const ticks = sides
    .filter((side) => sides.length <= 30 || side % 5 === 0)
    .map((at) => ({ at, label: String(at) }));
  const x = { title: text.side, min: setup.sizes[0] - 0.5, max: setup.sizes[1] + 0.5, ticks };
  // The landmarks are times for placements, and a search makes as many backtracks.
  const isTimed = setup.counter !== 'checks' && quantities.some(({ about }) => about);
  const boards = sides
    .filter((side) => sides.length <= 8 || side === 8 || side % 5 === 0)
    .map((at) => ({ at, label: sizeName(squareBoard(at)) }));
  return {
    kind: 'plot',
    x,
    y,
    series: floors.length > 0 ? [...series, floor] : series,
    guides: isTimed ? landmarksOn(y, language) : [],
    marks: text.mark,
    brief: {
      x: { ...x, title: '', ticks: boards },
      series: series.map((line) => ({ ...line, isFilled: line.style === 'line' })),
      isSplit: isCrowded(series, y),
    },
  };
}
