import { range } from 'd3';
import { COUNTERS } from '$lib/engine/index.ts';
import { laneText, powerOfTen, squareName } from '$lib/base/index.ts';
import { compact, logAxis } from '../../../chart/ui/axes.ts';
import type { HeatSquare } from '../../../chart/ui/heat.ts';
import { isPossible } from '../../cost.ts';
import { everyStartPlan } from '../experiment.ts';
import {
  forecastCells,
  forecastColumns,
  logOf,
  quantityOf,
  runCells,
  type Quantity,
} from '../../quantity.ts';
import { spreadOf } from '../../statistics.ts';
import { everyStartText } from '../words.ts';
import { reportText } from '../../words/reports.ts';
import { withConditions } from '../../ui/csv-conditions.ts';
import {
  conditionsOf,
  inFull,
  markNotes,
  runCell,
  styleOf,
  WAITING,
  wordRange,
  type Reporter,
  type TableCell,
} from '../../ui/report.ts';

export const report: Reporter = (setup, results, language) => {
  const text = reportText[language];
  const names = laneText[language];
  const { counter } = setup;
  const lanes = everyStartPlan(setup).map((jobs) => {
    const entries = jobs.map((job) => {
      const possible = isPossible(job);
      const run = possible ? results.of(job) : undefined;
      const absent: TableCell = possible ? WAITING : { text: '–', aside: text.notRun };
      return { ...job, possible, run, cell: run ? runCell(job.search, run, counter, language) : absent };
    });
    return {
      name: names.strategy[jobs[0].search.strategy],
      colour: styleOf(jobs[0].search.strategy).colour,
      entries,
      runs: entries.flatMap(({ run }) => run ?? []),
    };
  });
  const quantities = lanes.flatMap(({ runs }) => runs.map((run) => quantityOf(run, counter)));

  const title = text.logAxis(text.counterAxis(names.counter[counter]));
  const axis = logAxis(
    title,
    quantities.map((quantity) => logOf(quantity)),
    language,
  );
  const [first, last] = [axis.ticks[0].at, axis.max];
  const shareOf = (place: number): number => (place - first) / (last - first);
  const short = compact(language);
  const rough = new Intl.NumberFormat(language, { notation: 'compact', maximumSignificantDigits: 1 });
  // Rounding up would overstate a lower bound.
  const shortBound = new Intl.NumberFormat(language, { notation: 'compact', roundingMode: 'floor' });

  const labelOf = ({ value, atLeast, about }: Quantity): string => {
    if (about)
      return about.estimate < 12
        ? rough.format(10 ** about.estimate)
        : powerOfTen(Math.round(about.estimate));
    return atLeast ? `≥${shortBound.format(value)}` : short.format(value);
  };

  const maps = lanes.map(({ name, colour, entries, runs }) => ({
    name,
    colour,
    range: runs.length > 0 ? wordRange(spreadOf(runs, counter), language) : '',
    squares: entries.map(({ search, possible, run, cell }): HeatSquare => {
      const square = { square: search.start, about: `${name} ${squareName(search.start)}: ${inFull(cell)}` };
      if (!run) return { ...square, state: possible ? 'waiting' : 'impossible' };
      const quantity = quantityOf(run, counter);
      const share = shareOf(axis.place(quantity.value, logOf(quantity)));
      const paint = { share, label: labelOf(quantity) };
      const state = quantity.about ? 'estimated' : quantity.atLeast ? 'capped' : 'finished';
      return { ...square, state, paint, run: cell.run };
    }),
  }));

  const ranges = maps.filter(({ range }) => range).map(({ name, range }): [string, string] => [name, range]);
  const entries = lanes.flatMap((lane) => lane.entries);
  const { row, column, impossible } = everyStartText[language];

  return {
    title: everyStartText[language].title(names.counter[counter]),
    conditions: conditionsOf(setup, language),
    reading:
      ranges.length > 0
        ? everyStartText[language].reading(names.counter[counter].toLowerCase(), ranges)
        : text.nothing,
    notes: markNotes(quantities, setup, language),
    chart: {
      kind: 'heat',
      size: setup.board,
      maps,
      ticks: axis.ticks.map(({ at, label }) => ({ at: shareOf(at), label: String(label) })),
      words: {
        scale: title,
        row,
        column,
        impossible,
        capped: text.mark.limit,
        estimated: text.mark.estimate,
      },
    },
    table: {
      head: [everyStartText[language].start, ...lanes.map(({ name }) => name)],
      rows: range(lanes[0].entries.length).map((i) => [
        { text: squareName(lanes[0].entries[i].search.start) },
        ...lanes.map(({ entries }) => entries[i].cell),
      ]),
    },
    csv: withConditions(
      setup,
      [
        ['rows', 'cols', 'start_row', 'start_col', 'strategy', 'tour_exists', 'outcome', ...COUNTERS],
        ...entries.map(({ search, possible, run }) => [
          ...[search.rows, search.cols, ...search.start, search.strategy, possible],
          ...runCells(run),
        ]),
      ],
      setup.forecast
        ? [
            forecastColumns(),
            ...entries.map(({ run }) => forecastCells(run && quantityOf(run, 'placements'))),
          ]
        : [],
    ),
  };
};
