import { areaOf, COLUMN_CHANGE, MOVES, ROW_CHANGE, type Move } from '$lib/engine/index.ts';
import { laneText, percent } from '$lib/base/index.ts';
import { categoryAxis, linearAxis } from '../../../chart/ui/axes.ts';
import type { Series } from '../../../chart/ui/plot.ts';
import { writeRun } from '../../address.ts';
import { directionsPlan } from '../experiment.ts';
import { directionsText } from '../words.ts';
import { reportText } from '../../words/reports.ts';
import { withConditions } from '../../ui/csv-conditions.ts';
import { conditionsOf, inFull, styleOf, type Reporter } from '../../ui/report.ts';

const EVEN_PERCENT = 100 / MOVES.length;

const signed = (change: number): string => `${change < 0 ? '−' : '+'}${Math.abs(change)}`;
const changesOf = (move: Move): string[] => [signed(ROW_CHANGE[move]), signed(COLUMN_CHANGE[move])];

export const report: Reporter = (setup, results, language) => {
  const text = reportText[language];
  const words = directionsText[language];
  const names = laneText[language].strategy;
  const moves = areaOf(setup.board) - 1;
  const plan = directionsPlan(setup);
  const ended = plan.flatMap((job) => {
    const result = results.of(job);
    return result ? [{ ...result, search: job.search, name: names[job.search.strategy] }] : [];
  });
  const tours = ended.flatMap(({ uses, search, name, placements }) => {
    if (!uses || moves === 0) return [];
    const run = writeRun(search, placements);
    const cells = uses.map((count) => ({
      text: percent(count / moves),
      aside: words.uses(count, moves),
      run,
    }));
    return [{ name, strategy: search.strategy, uses, cells }];
  });

  const series = tours.map(({ name, strategy, uses, cells }): Series => ({
    name,
    colour: styleOf(strategy).colour,
    shape: 'rect',
    style: 'bars',
    points: cells.map((cell, x) => ({
      x,
      y: (100 * uses[x]) / moves,
      about: [name, inFull(cell)],
      run: cell.run,
    })),
  }));
  const tallest = Math.max(EVEN_PERCENT, ...series.flatMap(({ points }) => points.map(({ y }) => y)));
  const y = linearAxis(words.share, tallest, (value) => `${value}%`);
  const ranges = tours.map(({ name, uses }): [string, string, string] => [
    name,
    percent(Math.min(...uses) / moves),
    percent(Math.max(...uses) / moves),
  ]);

  return {
    title: words.title,
    conditions: conditionsOf(setup, language),
    reading: plan.length === 0 ? text.nothing : tours.length === 0 ? words.none : words.reading(ranges),
    notes: ended
      .filter(({ uses }) => !uses)
      .map(({ name, outcome }) => words.missing(name, text.outcome[outcome])),
    chart: {
      kind: 'plot',
      x: categoryAxis(
        words.move,
        MOVES.map((move) => [String(move), changesOf(move).join(',')]),
      ),
      y,
      series,
      guides: [{ axis: 'y', at: EVEN_PERCENT, label: words.even, inLegend: true }],
      marks: text.mark,
      brief: {
        x: categoryAxis(words.number, MOVES.map(String)),
        y: {
          ...y,
          ticks: [
            y.ticks[0],
            { at: EVEN_PERCENT, label: [`${EVEN_PERCENT}%`, words.ifEven] },
            ...y.ticks.slice(-1).filter(({ at }) => at > 1.2 * EVEN_PERCENT),
          ],
        },
        guides: [{ axis: 'y', at: EVEN_PERCENT, label: '' }],
        isSplit: true,
      },
    },
    table: {
      head: [words.move, ...tours.map(({ name }) => name)],
      rows: MOVES.map((move, i) => [
        { text: `${move} (${changesOf(move).join(', ')})` },
        ...tours.map(({ cells }) => cells[i]),
      ]),
    },
    csv: withConditions(setup, [
      ['rows', 'cols', 'strategy', 'move', 'row_change', 'col_change', 'uses', 'moves'],
      ...tours.flatMap(({ strategy, uses }) =>
        MOVES.map((move, i) => [
          ...[setup.board.rows, setup.board.cols, strategy, move],
          ...[ROW_CHANGE[move], COLUMN_CHANGE[move], uses[i], moves],
        ]),
      ),
    ]),
  };
};
