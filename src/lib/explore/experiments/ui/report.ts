// An experiment's results as people see them: a chart, a sentence, a table and a file.

import type { Counters, Settings, Strategy } from '$lib/engine/index.ts';
import {
  bounded,
  excerpt,
  grouped,
  laneText,
  sizeName,
  squareName,
  wordEstimate,
  wordInterval,
  type CsvCell,
  type Language,
} from '$lib/base/index.ts';
import { SEARCH_COLOURS } from '$lib/ui/browser.ts';
import type { Caption } from '../../chart/ui/picture.ts';
import type { Heat } from '../../chart/ui/heat.ts';
import type { Mark, Plot, Series } from '../../chart/ui/plot.ts';
import { writeRun } from '../address.ts';
import { endingOf, isLowerBound, quantityOf, type Quantity, type Run } from '../quantity.ts';
import type { Lookup } from '../results.ts';
import { EXPERIMENTS } from '../list.ts';
import { squareBoard, usesScore, usesSeed, type Setup } from '../setup.ts';
import type { Spread } from '../statistics.ts';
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

const STRATEGY_SHAPES: Record<Strategy, Series['shape']> = {
  dfs: 'circle',
  warnsdorff: 'rect',
  // It is never estimated, and a star has no hollow form.
  greedy: 'star',
  reverse: 'rectRot',
  static: 'rectRounded',
  custom: 'rectRot',
};

export const styleOf = (strategy: Strategy): (typeof SERIES_STYLES)[number] => ({
  colour: SEARCH_COLOURS[strategy],
  shape: STRATEGY_SHAPES[strategy],
});

export function markOf(run: Run, quantity: Quantity): Mark | undefined {
  if (quantity.about) return 'estimate';
  const outcome = quantity.atLeast ? 'limit' : endingOf(run);
  return outcome === 'tour' ? undefined : outcome;
}

/** An estimate's aside is its interval. */
export function quantityCell(search: Settings, run: Run, quantity: Quantity, language: Language): TableCell {
  const { value, atLeast, about } = quantity;
  const link = writeRun(search, run.placements);
  if (about) return { text: wordEstimate(about, language), aside: wordInterval(about, language), run: link };
  const outcome = atLeast ? run.outcome : endingOf(run);
  const aside = outcome === 'tour' ? undefined : reportText[language].outcome[outcome];
  return { text: bounded(value, atLeast), aside, run: link };
}

export const runCell = (search: Settings, run: Run, counter: keyof Counters, language: Language): TableCell =>
  quantityCell(search, run, quantityOf(run, counter), language);

/** What the marks on these quantities mean. */
export function markNotes(quantities: readonly Quantity[], setup: Setup, language: Language): string[] {
  const text = reportText[language];
  const isBound = quantities.some(isLowerBound);
  return given(
    quantities.some(({ about }) => about) && text.estimated,
    isBound && text.capped(setup.limit),
    isBound && setup.forecast && text.noForecast,
  );
}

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
  const { fields } = EXPERIMENTS[setup.experiment];
  return given(
    fields.includes('board') && sizeName(setup.board),
    fields.includes('start') && (setup.start === 'all' ? text.allStarts : text.from(squareName(setup.start))),
    fields.includes('order') && text.order(setup.order),
    usesScore(setup) && `${names.strategy.custom} s = ${excerpt(setup.score)}`,
    setup.tieBreak !== 'first' && names.ties(names.tieBreak[setup.tieBreak]),
    setup.prune && names.pruned,
    setup.closed && names.closed,
    fields.includes('limit') &&
      (setup.forecast && fields.includes('forecast') ? text.forecastPast : text.limit)(setup.limit),
    ...more,
    (fields.includes('samples') || usesSeed(setup)) && text.seed(setup.seed),
  ).join(' · ');
}

const MOST_LISTED = 8;

/** Square boards by name. A long list is cut short. */
export function boardList(sides: readonly number[]): string {
  const names = sides.map((side) => sizeName(squareBoard(side)));
  return (names.length > MOST_LISTED ? [...names.slice(0, 3), '…', names.at(-1)] : names).join(', ');
}

export function wordQuantity({ value, atLeast, about }: Quantity, language: Language): string {
  if (about) return wordEstimate(about, language);
  return atLeast ? reportText[language].atLeast(grouped(value)) : grouped(value);
}

/** If even the least is a lower bound, or equals the most, there is no range to give. */
export function wordRange({ least, most }: Spread<unknown>, language: Language): string {
  const [from, to] = [least, most].map((statistic) => wordQuantity(statistic, language));
  return isLowerBound(least) || from === to
    ? reportText[language].each(from)
    : reportText[language].range(from, to);
}
