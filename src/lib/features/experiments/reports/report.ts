// An experiment's results as people see them: a chart, a sentence, a table and a file.

import type { Counters, RunResult, Settings } from '$lib/engine/search/rules.ts';
import type { Strategy } from '$lib/engine/search/strategies.ts';
import type { Language } from '$lib/i18n/language.ts';
import { bounded } from '$lib/i18n/magnitudes.ts';
import { grouped, sizeName, squareName } from '$lib/i18n/numbers.ts';
import { laneText } from '$lib/i18n/searches.ts';
import type { CsvCell } from '$lib/text/csv.ts';
import type { Heat } from '$lib/ui/chart/heat.ts';
import type { Caption } from '$lib/ui/chart/picture.ts';
import type { Mark, Plot, Series } from '$lib/ui/chart/plot.ts';
import { writeRun } from '../core/address.ts';
import type { Lookup } from '../core/results.ts';
import { DESIGNS, squareBoard, type Setup } from '../core/setup.ts';
import { isCapped, type Spread, type Statistic } from '../core/statistics.ts';
import { reportText } from '../words/reports.ts';

export interface TableCell {
  readonly text: string;
  readonly aside?: string;
  /** The compare page's query for its run. */
  readonly run?: string;
}

export interface Table {
  readonly head: readonly string[];
  /** The first cell of a row is its heading. */
  readonly rows: readonly (readonly TableCell[])[];
}

export interface Report extends Caption {
  /** One sentence. It holds only once every result is in. */
  readonly reading: string;
  readonly chart: Plot | Heat;
  readonly table: Table;
  readonly csv: readonly (readonly CsvCell[])[];
}

/** Reports whatever results there are so far. `speed` is in placements a second. */
export type Reporter = (setup: Setup, results: Lookup, language: Language, speed: number | null) => Report;

export const WAITING: TableCell = { text: '…' };

export const SERIES_STYLES: readonly Pick<Series, 'colour' | 'shape'>[] = [
  { colour: 'blue', shape: 'circle' },
  { colour: 'teal', shape: 'rect' },
  { colour: 'violet', shape: 'rectRot' },
  { colour: 'muted', shape: 'rectRounded' },
];

export const STRATEGY_STYLES: Record<Strategy, (typeof SERIES_STYLES)[number]> = {
  dfs: SERIES_STYLES[0],
  warnsdorff: SERIES_STYLES[1],
  greedy: SERIES_STYLES[2],
  reverse: SERIES_STYLES[3],
};

export const markOf = ({ outcome }: RunResult): Mark | undefined =>
  outcome === 'tour' ? undefined : outcome;

export const runCell = (
  search: Settings,
  run: RunResult,
  counter: keyof Counters,
  language: Language,
): TableCell => ({
  text: bounded(run[counter], isCapped(run)),
  aside: markOf(run) && reportText[language].outcome[run.outcome],
  run: writeRun(search, run.placements),
});

/** Chinese words take full-width brackets. */
export function inFull({ text, aside }: TableCell): string {
  if (!aside) return text;
  return /\p{Script=Han}/u.test(aside) ? `${text}（${aside}）` : `${text} (${aside})`;
}

/** Those of the parts that apply. */
export const given = (...parts: (string | false | undefined)[]): string[] =>
  parts.filter((part): part is string => !!part);

/** Every setting that shapes the numbers, so that a reader of the chart can repeat them. */
export function conditionsOf(setup: Setup, language: Language, ...more: string[]): string {
  const text = reportText[language];
  const names = laneText[language];
  const { fields } = DESIGNS[setup.experiment];
  return given(
    fields.includes('board') && sizeName(setup.board),
    fields.includes('start') && (setup.start === 'all' ? text.allStarts : text.from(squareName(setup.start))),
    fields.includes('order') && text.order(setup.order),
    setup.tieBreak !== 'first' && names.ties(names.tieBreak[setup.tieBreak]),
    setup.prune && names.pruned,
    setup.closed && names.closed,
    fields.includes('limit') && text.limit(setup.limit),
    ...more,
    (fields.includes('samples') || setup.tieBreak === 'random') && text.seed(setup.seed),
  ).join(' · ');
}

const MOST_LISTED = 8;

/** Square boards by name. A long list is cut short. */
export function boardList(sides: readonly number[]): string {
  const names = sides.map((side) => sizeName(squareBoard(side)));
  return (names.length > MOST_LISTED ? [...names.slice(0, 3), '…', names.at(-1)] : names).join(', ');
}

export const wordStatistic = ({ value, atLeast }: Statistic<unknown>, language: Language): string =>
  atLeast ? reportText[language].atLeast(grouped(value)) : grouped(value);

/** If even the least is a lower bound, or equals the most, there is no range to give. */
export function wordRange({ least, most }: Spread<unknown>, language: Language): string {
  const [from, to] = [least, most].map((statistic) => wordStatistic(statistic, language));
  return least.atLeast || from === to
    ? reportText[language].each(from)
    : reportText[language].range(from, to);
}
