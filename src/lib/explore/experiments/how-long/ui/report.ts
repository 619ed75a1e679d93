import { REFERENCE_SPEED } from '$lib/engine/index.ts';
import {
  duration,
  estimateText,
  grouped,
  SECONDS_IN,
  sizeName,
  spoken,
  wordEstimate,
  wordInterval,
  wordTime,
} from '$lib/base/index.ts';
import { categoryAxis, logAxis } from '../../../chart/ui/axes.ts';
import type { Guide, PlotPoint, Series } from '../../../chart/ui/plot.ts';
import { writeRun } from '../../address.ts';
import { howLongPlan } from '../experiment.ts';
import { howLongText } from '../words.ts';
import { reportText } from '../../words/reports.ts';
import { withConditions } from '../../ui/csv-conditions.ts';
import { conditionsOf, given, styleOf, WAITING, type TableCell, type Reporter } from '../../ui/report.ts';

const { second, hour, year } = SECONDS_IN;
const LANDMARKS = [second, hour, year, 1e3 * year, 1e6 * year, 1e9 * year, 1e12 * year];

export const report: Reporter = (setup, results, language, speed) => {
  const text = reportText[language];
  const words = howLongText[language];
  const plan = howLongPlan(setup);
  const entries = plan.map(({ search, estimate, exact }, x) => ({
    x,
    search,
    board: sizeName(search),
    estimate: results.of(estimate),
    exact: exact && results.of(exact),
  }));
  const sizes = entries.flatMap(({ estimate, exact }) =>
    [estimate?.log10.high ?? [], exact ? Math.log10(exact.placements) : []].flat(),
  );
  const y = logAxis(text.logAxis(words.size), sizes, language);

  const rows = entries.map(({ search, board, estimate, exact }): TableCell[] => {
    // A tree that has not been counted opens at its first step.
    const run = writeRun(search, exact?.placements ?? Infinity);
    return [
      { text: board },
      estimate
        ? {
            text: wordEstimate(estimate.log10, language),
            aside: wordInterval(estimate.log10, language),
            run,
          }
        : WAITING,
      exact ? { text: grouped(exact.placements), run } : exact === null ? { text: '–' } : WAITING,
      estimate && speed
        ? { text: estimateText[language].about(wordTime(estimate.log10, speed, language)) }
        : WAITING,
    ];
  });
  const estimates = entries.flatMap(({ x, board, estimate }): PlotPoint[] => {
    if (!estimate) return [];
    const [, { text: size, aside, run }, , time] = rows[x];
    const about = given(`${board} · ${words.estimate}`, size, aside, !!speed && time.text);
    const { estimate: middle, low, high } = estimate.log10;
    return [{ x, y: middle, range: { low, high }, mark: 'estimate', about, run }];
  });
  const exacts = entries.flatMap(({ x, board, exact }): PlotPoint[] => {
    const { text: size, run } = rows[x][2];
    return exact
      ? [{ x, y: y.place(exact.placements), about: [`${board} · ${words.exact}`, size], run }]
      : [];
  });
  const guidesAt = (perSecond: number): Guide[] =>
    LANDMARKS.map((time): Guide => ({
      axis: 'y',
      at: y.place(time * perSecond),
      label: duration(time, language),
    }))
      .filter(({ at }) => at > y.min && at < y.max)
      // On a long axis their labels would overlap.
      .filter((_, i) => y.max < 40 || i === 2);
  const tree: Series = { name: words.tree, ...styleOf('dfs'), style: 'line', points: estimates };
  // In a lesson, a count takes the place of its estimate.
  const best = estimates.map((point) => {
    const label = point === estimates.at(-1) ? rows[point.x][1].text : undefined;
    return exacts.find(({ x }) => x === point.x) ?? { ...point, label };
  });

  function reading(): string {
    const last = entries.findLast(({ estimate }) => estimate);
    if (!last?.estimate) return '';
    const { log10 } = last.estimate;
    const size = wordEstimate(log10, language);
    if (!speed) return words.reading(last.board, size);
    return words.timed(last.board, size, wordTime(log10, speed, language), spoken(speed, language));
  }

  return {
    title: words.title,
    conditions: conditionsOf(setup, language, words.paths(setup.samples)),
    reading: reading(),
    notes: given(words.note, !!speed && words.speed(spoken(speed, language))),
    chart: {
      kind: 'plot',
      x: categoryAxis(
        text.board,
        entries.map(({ board }) => board),
      ),
      y,
      series: [tree, { name: words.exact, colour: 'ink', shape: 'circle', style: 'rings', points: exacts }],
      guides: speed ? guidesAt(speed) : [],
      marks: text.mark,
      brief: { series: [{ ...tree, points: best }], guides: guidesAt(REFERENCE_SPEED) },
    },
    table: { head: [text.board, words.estimate, words.exact, words.time], rows },
    csv: withConditions(
      setup,
      [
        [
          'rows',
          'cols',
          'probes',
          'estimated_placements',
          'standard_error',
          'exact_placements',
          'estimated_seconds',
        ],
        ...entries.map(({ search, estimate, exact }) => {
          const size = estimate && 10 ** estimate.log10.estimate;
          const rounded = (factor: number, digits: number): number | undefined =>
            size && Number((size * factor).toPrecision(digits));
          return [
            ...[search.rows, search.cols, setup.samples, rounded(1, 3), rounded(estimate?.error ?? 0, 2)],
            ...[exact?.placements, speed && rounded(1 / speed, 2)],
          ];
        }),
      ],
      [
        ['placements_log10', 'placements_log10_low', 'placements_log10_high'],
        ...entries.map(({ estimate }) => [
          estimate?.log10.estimate,
          estimate?.log10.low,
          estimate?.log10.high,
        ]),
      ],
    ),
  };
};
