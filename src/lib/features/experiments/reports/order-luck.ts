import { groups } from 'd3';
import { COUNTERS, type RunResult } from '$lib/engine/search/rules.ts';
import { grouped } from '$lib/i18n/numbers.ts';
import { laneText } from '$lib/i18n/searches.ts';
import { linearAxis, logAxis } from '$lib/ui/chart/axes.ts';
import type { Guide, PlotPoint } from '$lib/ui/chart/plot.ts';
import type { Job } from '../core/job.ts';
import { orderLuckPlan } from '../core/plans.ts';
import { isCapped, spreadOf } from '../core/statistics.ts';
import { reportText } from '../words/reports.ts';
import { withConditions } from './csv-conditions.ts';
import {
  conditionsOf,
  given,
  inFull,
  markOf,
  runCell,
  STRATEGY_STYLES,
  wordRange,
  wordStatistic,
  type Reporter,
  type TableCell,
} from './report.ts';

const COLUMNS_PER_DECADE = 10;
/** Room above the tallest stack, for the names of the usual orders. */
const HEADROOM = 1.15;

interface Entry extends RunResult {
  readonly job: Job;
  readonly cell: TableCell;
}

export const orderLuckReport: Reporter = (setup, results, language) => {
  const text = reportText[language];
  const words = text.orderLuck;
  const { counter } = setup;
  const counterName = laneText[language].counter[counter];
  const entryOf = (job: Job<'run'>): Entry[] => {
    const run = results.of(job);
    return run ? [{ ...run, job, cell: runCell(job.search, run, counter, language) }] : [];
  };
  const plan = orderLuckPlan(setup);
  const usual = plan.usual.flatMap((job, i) =>
    entryOf(job).map((entry) => ({ ...entry, name: words.usual[i] })),
  );
  const sampled = plan.sampled
    .flatMap(entryOf)
    .sort((a, b) => a[counter] - b[counter] || +isCapped(a) - +isCapped(b));
  const all = [...usual, ...sampled];

  const x = logAxis(
    text.logAxis(text.counterAxis(counterName)),
    all.map((entry) => entry[counter]),
    language,
  );
  const pointOf = (entry: Entry, x: number, y: number): PlotPoint => ({
    x,
    y,
    mark: markOf(entry),
    about: [text.order(entry.job.search.order), inFull(entry.cell)],
    run: entry.cell.run,
  });
  const columnOf = (entry: Entry): number => Math.round(x.place(entry[counter]) * COLUMNS_PER_DECADE);
  const dots = groups(sampled, columnOf).flatMap(([column, entries]) =>
    entries.map((entry, i) => pointOf(entry, column / COLUMNS_PER_DECADE, i + 1)),
  );
  const guides = usual.map((entry): Guide => ({
    axis: 'x',
    at: x.place(entry[counter]),
    label: `${entry.name}: ${entry.cell.text}`,
  }));

  function reading(): string {
    if (sampled.length === 0) return text.nothing;
    const spread = spreadOf(sampled, counter);
    return words.reading(
      sampled.length,
      counterName.toLowerCase(),
      wordRange(spread, language),
      wordStatistic(spread.median, language),
    );
  }

  return {
    title: words.title(counterName.toLowerCase()),
    conditions: conditionsOf(setup, language),
    reading: reading(),
    notes: given(
      words.note,
      all.some(isCapped) && text.capped(setup.limit),
      x.cut !== undefined && text.zero,
    ),
    chart: {
      kind: 'plot',
      x,
      y: linearAxis(words.orders, HEADROOM * Math.max(5, ...dots.map(({ y }) => y)), grouped),
      series: [
        {
          name: words.usualOrder,
          colour: 'ink',
          shape: 'rectRot',
          style: 'rings',
          points: usual.map((entry) => pointOf(entry, x.place(entry[counter]), 0)),
        },
        { name: words.dot, ...STRATEGY_STYLES.dfs, style: 'dots', points: dots },
      ],
      guides,
      marks: text.mark,
    },
    table: {
      head: [words.order, counterName],
      rows: all.map(({ job, cell }, i) => [{ text: job.search.order, aside: usual.at(i)?.name }, cell]),
    },
    csv: withConditions(setup, [
      ['rows', 'cols', 'order', 'sampled', 'outcome', ...COUNTERS],
      ...all.map((entry, i) => [
        ...[setup.board.rows, setup.board.cols, entry.job.search.order, i >= usual.length, entry.outcome],
        ...COUNTERS.map((name) => entry[name]),
      ]),
    ]),
  };
};
