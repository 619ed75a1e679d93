import { DEFAULTS, TIE_BREAKS } from '$lib/engine/index.ts';
import { grouped, laneText, percent, sizeName } from '$lib/base/index.ts';
import type { Axis, PlotPoint, Series } from '../../../chart/ui/plot.ts';
import { writeRun } from '../../address.ts';
import { tiesPlan, tourlessSides } from '../experiment.ts';
import { FROM_A_CORNER, OVER_ALL_STARTS, type PublishedRate } from '../published.ts';
import { squareBoard, type Setup } from '../../setup.ts';
import { wilsonInterval } from '../../statistics.ts';
import { tiesText } from '../words.ts';
import { reportText } from '../../words/reports.ts';
import { withConditions } from '../../ui/csv-conditions.ts';
import {
  boardList,
  conditionsOf,
  given,
  SERIES_STYLES,
  styleOf,
  WAITING,
  type Reporter,
  type TableCell,
} from '../../ui/report.ts';

/** The tie-breaks stand this share of the axis apart, so that their intervals do not hide each other. */
const STAGGER = 0.005;

/** Only those that were measured from the same kind of start. */
function publishedFor({ start, sizes: [least, most] }: Setup): PublishedRate[] {
  const rates = start === 'all' ? OVER_ALL_STARTS : String(start) === '1,1' ? FROM_A_CORNER : [];
  return rates.filter(({ side }) => side >= least && side <= most);
}

const rateTicks = (rates: number[]): Axis['ticks'] => rates.map((at) => ({ at, label: percent(at) }));

const labelOf = ({ y }: PlotPoint): Partial<PlotPoint> => ({
  label: percent(y),
  labelSide: y > 0.2 ? 'below' : 'above',
});

export const report: Reporter = (setup, results, language) => {
  const text = reportText[language];
  const words = tiesText[language];
  const names = laneText[language].tieBreak;
  const { samples } = setup;
  const plan = tiesPlan(setup);
  const sides = [...new Set(plan.map(({ search }) => search.rows))];
  const tourless = tourlessSides(setup);
  const published = publishedFor(setup);
  const boardName = (side: number): string => sizeName(squareBoard(side));

  const entries = plan.flatMap((job) => {
    const result = results.of(job);
    if (!result) return [];
    const { tours, example } = result;
    const { low, high } = wilsonInterval(tours, samples);
    const run = writeRun({ ...job.search, ...example, limit: DEFAULTS.limit });
    const cell = { text: percent(tours / samples), aside: words.interval(percent(low), percent(high)), run };
    return [{ side: job.search.rows, tieBreak: job.search.tieBreak, tours, low, high, cell }];
  });

  const [min, max] = [Math.log(setup.sizes[0]) - 0.35, Math.log(setup.sizes[1]) + 0.1];
  const place = (side: number, column: number): number =>
    Math.log(side) + (column - (TIE_BREAKS.length - 1) / 2) * STAGGER * (max - min);
  const series = TIE_BREAKS.map((tieBreak, i): Series => ({
    name: names[tieBreak],
    ...SERIES_STYLES[i],
    style: 'line',
    points: entries
      .filter((entry) => entry.tieBreak === tieBreak)
      .map(({ side, tours, low, high, cell }, index, all) => ({
        isAfterGap: index > 0 && tourless.some((skipped) => skipped > all[index - 1].side && skipped < side),
        x: place(side, i),
        y: tours / samples,
        range: { low, high },
        about: [
          `${boardName(side)} · ${names[tieBreak]}`,
          `${cell.text} (${grouped(tours)} / ${grouped(samples)})`,
          cell.aside,
          words.opens(tours < samples),
        ],
        run: cell.run,
      })),
  }));
  // In a lesson each line has its own frame, so all can have greedy search's colour.
  const separate = series.map(({ points, ...line }): Series => ({
    ...line,
    colour: styleOf('greedy').colour,
    points: points.map((point) => (point === points.at(-1) ? { ...point, ...labelOf(point) } : point)),
  }));
  if (published.length > 0) {
    const points = published.map(({ side, percent, source }) => ({
      x: place(side, TIE_BREAKS.indexOf('random')),
      y: percent / 100,
      label: `${percent}%`,
      labelSide: 'left' as const,
      about: [`${boardName(side)} · ${source}`, `${percent}%`],
    }));
    series.push({ name: words.published, colour: 'ink', shape: 'circle', style: 'rings', points });
  }

  function reading(): string {
    const last = entries.filter(({ side }) => side === sides.at(-1)).sort((a, b) => b.tours - a.tours);
    if (last.length === 0) return text.nothing;
    const [best, worst] = [last[0], last[last.length - 1]];
    const board = boardName(best.side);
    if (best.tours === worst.tours) return words.level(board, best.cell.text);
    return words.reading(board, names[best.tieBreak], best.cell.text, names[worst.tieBreak], worst.cell.text);
  }

  function publishedCell(side: number): TableCell {
    const rate = published.find((rate) => rate.side === side);
    return rate ? { text: `${rate.percent}%`, aside: rate.source } : { text: '' };
  }

  const y = { title: words.rate, min: 0, max: 1.04, ticks: rateTicks([0, 0.2, 0.4, 0.6, 0.8, 1]) };
  const sideTicks = sides.map((side) => ({ at: Math.log(side), label: String(side) }));
  const x = { title: text.logAxis(text.side), min, max, ticks: sideTicks };
  return {
    title: words.title,
    conditions: conditionsOf(setup, language, words.trials(samples)),
    reading: reading(),
    notes: given(
      words.note,
      tourless.length > 0 && text.futile(boardList(tourless)),
      published.length > 0 && (setup.start === 'all' ? words.everywhere : words.corner),
    ),
    chart: {
      kind: 'plot',
      x,
      y,
      series,
      marks: text.mark,
      brief: {
        x: {
          ...x,
          min: min + 0.25,
          ticks: [...new Set([0, (sides.length - 1) >> 1, sides.length - 1])].flatMap(
            (i) => sideTicks[i] ?? [],
          ),
        },
        y: { ...y, ticks: rateTicks([0, 0.5, 1]) },
        series: separate,
        isSplit: true,
      },
    },
    table: {
      head: [text.board, ...TIE_BREAKS.map((tieBreak) => names[tieBreak]), words.published],
      rows: sides.map((side) => [
        { text: boardName(side) },
        ...TIE_BREAKS.map(
          (tieBreak) =>
            entries.find((entry) => entry.side === side && entry.tieBreak === tieBreak)?.cell ?? WAITING,
        ),
        publishedCell(side),
      ]),
    },
    csv: [
      ...withConditions(setup, [
        ['rows', 'cols', 'tie_break', 'trials', 'tours', 'rate', 'low_95', 'high_95', 'source'],
        ...entries.map(({ side, tieBreak, tours, low, high }) => [
          ...[side, side, tieBreak, samples, tours],
          ...[tours / samples, low, high].map((share) => Number(share.toFixed(5))),
          'measured',
        ]),
      ]),
      ...published.map(({ side, percent, source }) => [
        ...[side, side, 'random', null, null],
        ...[Number((percent / 100).toFixed(5)), null, null, source],
        // Its start, in the columns that withConditions adds. It has no seed.
        ...(setup.start === 'all' ? ['all', 'all'] : setup.start),
        null,
      ]),
    ],
  };
};
