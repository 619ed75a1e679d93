import type { Coordinates } from '$lib/engine/board/board.ts';
import type { RunResult } from '$lib/engine/search/rules.ts';
import type { Language } from '$lib/i18n/language.ts';
import { bounded } from '$lib/i18n/magnitudes.ts';
import { grouped, sizeName, squareName } from '$lib/i18n/numbers.ts';
import { laneText } from '$lib/i18n/searches.ts';
import { compact, linearAxis, logAxis, type Scaled } from '$lib/ui/chart/axes.ts';
import type { PlotPoint, Series } from '$lib/ui/chart/plot.ts';
import { writeRun } from '../core/address.ts';
import { growthColumns, growthRecord } from '../core/growth.ts';
import type { Job, StartsResult } from '../core/job.ts';
import { growthPlan, isFutile } from '../core/plans.ts';
import { sidesIn, type Setup } from '../core/setup.ts';
import { spreadOf, STATISTICS, type Spread } from '../core/statistics.ts';
import { reportText } from '../words/reports.ts';
import { withConditions } from './csv-conditions.ts';
import {
  boardList,
  conditionsOf,
  given,
  inFull,
  markOf,
  STRATEGY_STYLES,
  WAITING,
  type Reporter,
  type Table,
  type TableCell,
} from './report.ts';

/** One strategy on one board. A single run is a spread of one. */
interface Entry {
  readonly job: Job;
  readonly result: RunResult | StartsResult | undefined;
  readonly spread: Spread<RunResult & { readonly start: Coordinates }> | undefined;
}

function entryOf(job: Job, result: Entry['result'], { counter }: Setup): Entry {
  if (!result || 'spreads' in result) return { job, result, spread: result?.spreads?.[counter] };
  return { job, result, spread: spreadOf([{ ...result, start: job.search.start }], counter) };
}

function cellOf(
  { job, result, spread }: Entry,
  name: (typeof STATISTICS)[number],
  language: Language,
): TableCell {
  const text = reportText[language];
  if (!spread) return result || isFutile(job) ? { text: '–', aside: text.notRun } : WAITING;
  const { value, atLeast, run } = spread[name];
  return {
    text: bounded(value, atLeast),
    aside: markOf(run) && text.outcome[run.outcome],
    run: writeRun({ ...job.search, start: run.start }, run.placements),
  };
}

function pointOf(entry: Entry, y: Scaled, language: Language): PlotPoint[] {
  const { job, spread } = entry;
  if (!spread) return [];
  const { least, median, most } = spread;
  const { statistic } = reportText[language];
  const cell = cellOf(entry, 'median', language);
  const name = `${sizeName(job.search)} · ${laneText[language].strategy[job.search.strategy]}`;
  const point = {
    x: job.search.rows,
    y: y.place(median.value),
    mark: median.atLeast ? ('limit' as const) : markOf(median.run),
    run: cell.run,
  };
  if (job.kind === 'run') return [{ ...point, about: [name, inFull(cell)] }];
  const lines = STATISTICS.map(
    (which) =>
      `${statistic[which]} ${inFull(cellOf(entry, which, language))} · ${squareName(spread[which].run.start)}`,
  );
  const range = { low: y.place(least.value), high: y.place(most.value), open: most.atLeast };
  return [{ ...point, range, about: [name, ...lines] }];
}

function tableOf(boards: readonly Entry[][], setup: Setup, language: Language): Table {
  const text = reportText[language];
  const names = laneText[language].strategy;
  if (setup.start !== 'all') {
    return {
      head: [text.board, ...setup.strategy.map((strategy) => names[strategy])],
      rows: boards.map((entries) => [
        { text: sizeName(entries[0].job.search) },
        ...entries.map((entry) => cellOf(entry, 'median', language)),
      ]),
    };
  }
  const tallies = ({ result }: Entry): TableCell[] =>
    result && 'outcomes' in result
      ? [result.outcomes.tour, result.outcomes.limit, result.outcomes.stuck, result.impossible].map(
          (count) => ({
            text: grouped(count),
          }),
        )
      : [WAITING, WAITING, WAITING, WAITING];
  const { tour, limit, stuck } = text.outcome;
  return {
    head: [
      text.board,
      ...STATISTICS.map((name) => text.statistic[name]),
      tour,
      limit,
      stuck,
      text.growth.impossible,
    ],
    rows: boards
      .flat()
      .map((entry) => [
        { text: sizeName(entry.job.search), aside: names[entry.job.search.strategy] },
        ...STATISTICS.map((name) => cellOf(entry, name, language)),
        ...tallies(entry),
      ]),
  };
}

function readingOf(boards: readonly Entry[][], setup: Setup, language: Language): string {
  const text = reportText[language];
  const names = laneText[language];
  const isSweep = setup.start === 'all';
  const toured = boards.findLast((entries) =>
    entries.every(({ spread }) => spread?.median.run.outcome === 'tour'),
  );
  const entries = (!isSweep && toured) || boards.findLast((entries) => entries.every(({ spread }) => spread));
  if (!entries) return text.nothing;
  const board = sizeName(entries[0].job.search);
  const count = names.counter[setup.counter].toLowerCase();
  const costs = entries.map((entry): [string, string] => [
    names.strategy[entry.job.search.strategy],
    inFull(cellOf(entry, 'median', language)),
  ]);
  return isSweep
    ? text.growth.medians(board, count, costs)
    : text.growth.reading(board, count, costs, !!toured);
}

function notesOf(boards: readonly Entry[][], setup: Setup, y: Scaled, language: Language): string[] {
  const text = reportText[language];
  const firsts = boards.map(([entry]) => entry);
  const futile = firsts.filter(({ job }) => isFutile(job)).map(({ job }) => job.search.rows);
  const impossible = firsts.reduce(
    (sum, { result }) => sum + (result && 'spreads' in result ? result.impossible : 0),
    0,
  );
  const anyCapped = boards.flat().some(({ spread }) => spread?.most.atLeast);
  return given(
    setup.start === 'all' && text.growth.spread(impossible),
    anyCapped && text.capped(setup.limit),
    y.cut !== undefined && text.zero,
    futile.length > 0 && text.futile(boardList(futile)),
    boards.length < sidesIn(setup.sizes).length && text.growth.lacking,
  );
}

export const growthReport: Reporter = (setup, results, language) => {
  const text = reportText[language];
  const names = laneText[language];
  const sides = sidesIn(setup.sizes);
  const entries = growthPlan(setup).map((job) =>
    entryOf(job, isFutile(job) ? undefined : results.of(job), setup),
  );
  const boards = sides
    .map((side) => entries.filter(({ job }) => job.search.rows === side))
    .filter((board) => board.length > 0);

  // n² is a floor only for placements: a tour needs no backtrack, and a check places nothing.
  const floors = setup.counter === 'placements' ? sides.map((side) => side * side) : [];
  const values = [
    ...floors,
    ...entries.flatMap(({ spread }) => (spread ? [spread.least.value, spread.most.value] : [])),
  ];
  const title = text.counterAxis(names.counter[setup.counter]);
  const y =
    setup.scale === 'log'
      ? logAxis(text.logAxis(title), values, language)
      : linearAxis(title, Math.max(1, ...values), compact(language).format);

  const series = setup.strategy.map((strategy): Series => ({
    name: names.strategy[strategy],
    ...STRATEGY_STYLES[strategy],
    style: setup.start === 'all' ? 'band' : 'line',
    points: entries
      .filter(({ job }) => job.search.strategy === strategy)
      .flatMap((entry) => pointOf(entry, y, language))
      .map((point, i, points) => ({ ...point, isAfterGap: i > 0 && point.x - points[i - 1].x > 1 })),
  }));
  if (floors.length > 0) {
    const points = sides.map((x, i) => ({ x, y: y.place(floors[i]), about: [`n² = ${grouped(floors[i])}`] }));
    series.push({ name: text.growth.floor, colour: 'ink', shape: 'circle', style: 'floor', points });
  }
  const ticks = sides
    .filter((side) => sides.length <= 30 || side % 5 === 0)
    .map((at) => ({ at, label: String(at) }));
  const x = { title: text.side, min: setup.sizes[0] - 0.5, max: setup.sizes[1] + 0.5, ticks };
  const records = entries.flatMap(({ job, result }) => (result ? [growthRecord(job, result)] : []));
  const columns = growthColumns(setup.start === 'all');

  return {
    title: text.growth.title(names.counter[setup.counter]),
    conditions: conditionsOf(setup, language),
    reading: readingOf(boards, setup, language),
    notes: notesOf(boards, setup, y, language),
    chart: { kind: 'plot', x, y, series, marks: text.mark },
    table: tableOf(boards, setup, language),
    csv: withConditions(setup, [
      columns,
      ...records.map((record) => columns.map((column) => record[column])),
    ]),
  };
};
