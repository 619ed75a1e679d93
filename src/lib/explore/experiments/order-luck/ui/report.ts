import { groups } from 'd3';
import { COUNTERS } from '$lib/engine/index.ts';
import { grouped, laneText } from '$lib/base/index.ts';
import { linearAxis, logAxis } from '../../../chart/ui/axes.ts';
import type { Guide, PlotPoint, Series } from '../../../chart/ui/plot.ts';
import type { Job } from '../../job.ts';
import { orderLuckPlan } from '../experiment.ts';
import {
  forecastCells,
  forecastColumns,
  logOf,
  quantityOf,
  runCells,
  type Quantity,
  type Run,
} from '../../quantity.ts';
import { byQuantity, spreadOf } from '../../statistics.ts';
import { orderLuckText } from '../words.ts';
import { reportText } from '../../words/reports.ts';
import { withConditions } from '../../ui/csv-conditions.ts';
import {
  conditionsOf,
  given,
  inFull,
  markNotes,
  markOf,
  runCell,
  styleOf,
  wordQuantity,
  wordRange,
  type Reporter,
  type TableCell,
} from '../../ui/report.ts';

/** On a long axis, the columns are wider. */
const COLUMNS_PER_DECADE = 10;
const MOST_COLUMNS = 70;
/** Room above the tallest stack, for the names of the usual orders. */
const HEADROOM = 1.15;

interface Entry extends Run {
  readonly quantity: Quantity;
  readonly job: Job;
  readonly cell: TableCell;
}

export const report: Reporter = (setup, results, language) => {
  const text = reportText[language];
  const words = orderLuckText[language];
  const { counter } = setup;
  const counterName = laneText[language].counter[counter];
  const entryOf = (job: Job<'run'>): Entry[] => {
    const run = results.of(job);
    return run
      ? [
          {
            ...run,
            job,
            quantity: quantityOf(run, counter),
            cell: runCell(job.search, run, counter, language),
          },
        ]
      : [];
  };
  const plan = orderLuckPlan(setup);
  const usual = plan.usual.flatMap((job, i) =>
    entryOf(job).map((entry) => ({ ...entry, name: words.usual[i] })),
  );
  const sampled = plan.sampled.flatMap(entryOf).sort((a, b) => byQuantity(a.quantity, b.quantity));
  const all = [...usual, ...sampled];

  const x = logAxis(
    text.logAxis(text.counterAxis(counterName)),
    all.map(({ quantity }) => logOf(quantity)),
    language,
  );
  const placeOf = ({ quantity }: Entry): number => x.place(quantity.value, logOf(quantity));
  const perDecade = Math.min(COLUMNS_PER_DECADE, MOST_COLUMNS / (x.max - x.min));
  const pointOf = (entry: Entry, x: number, y: number): PlotPoint => ({
    x,
    y,
    mark: markOf(entry, entry.quantity),
    about: [text.order(entry.job.search.order), inFull(entry.cell)],
    run: entry.cell.run,
  });
  const columnOf = (entry: Entry): number => Math.round(placeOf(entry) * perDecade);
  const dots = groups(sampled, columnOf).flatMap(([column, entries]) =>
    entries.map((entry, i) => pointOf(entry, column / perDecade, i + 1)),
  );
  const stacks: Series = { name: words.dot, ...styleOf('dfs'), style: 'dots', points: dots };
  const y = linearAxis(words.orders, HEADROOM * Math.max(5, ...dots.map(({ y }) => y)), grouped);
  const guides = usual.map((entry): Guide => ({
    axis: 'x',
    at: placeOf(entry),
    label: `${entry.name}: ${entry.cell.text}`,
  }));

  function reading(): string {
    if (sampled.length === 0) return text.nothing;
    const spread = spreadOf(sampled, counter);
    return words.reading(
      sampled.length,
      counterName.toLowerCase(),
      wordRange(spread, language),
      wordQuantity(spread.median, language),
    );
  }

  return {
    title: words.title(counterName.toLowerCase()),
    conditions: conditionsOf(setup, language),
    reading: reading(),
    notes: given(
      words.note,
      ...markNotes(
        all.map(({ quantity }) => quantity),
        setup,
        language,
      ),
      x.cut !== undefined && text.zero,
    ),
    chart: {
      kind: 'plot',
      x,
      y,
      series: [
        {
          name: words.usualOrder,
          colour: 'ink',
          shape: 'rect',
          style: 'rings',
          points: usual.map((entry) => pointOf(entry, placeOf(entry), 0)),
        },
        stacks,
      ],
      guides,
      marks: text.mark,
      brief: { y: { ...y, title: words.eachDot, ticks: [] }, series: [stacks] },
    },
    table: {
      head: [words.order, counterName],
      rows: all.map(({ job, cell }, i) => [{ text: job.search.order, aside: usual.at(i)?.name }, cell]),
    },
    csv: withConditions(
      setup,
      [
        ['rows', 'cols', 'order', 'sampled', 'outcome', ...COUNTERS],
        ...all.map((entry, i) => [
          ...[setup.board.rows, setup.board.cols, entry.job.search.order, i >= usual.length],
          ...runCells(entry),
        ]),
      ],
      setup.forecast
        ? [forecastColumns(), ...all.map((entry) => forecastCells(quantityOf(entry, 'placements')))]
        : [],
    ),
  };
};
