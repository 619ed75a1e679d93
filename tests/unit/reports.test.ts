import { expect, test } from 'vitest';
import { readExperiment } from '../../src/lib/explore/experiments/address.ts';
import { complete } from '../../src/lib/explore/experiments/perform.ts';
import { jobsOf } from '../../src/lib/explore/experiments/list.ts';
import { Results } from '../../src/lib/explore/experiments/results.ts';
import { report as everyStartReport } from '../../src/lib/explore/experiments/every-start/ui/report.ts';
import { report as growthReport } from '../../src/lib/explore/experiments/growth/ui/report.ts';
import { report as orderLuckReport } from '../../src/lib/explore/experiments/order-luck/ui/report.ts';
import { report as tiesReport } from '../../src/lib/explore/experiments/ties/ui/report.ts';

function reportOn(reporter, query) {
  const setup = readExperiment(query).state;
  const results = new Results();
  for (const job of jobsOf(setup)) results.add(job, complete(job));
  return reporter(setup, results, 'en', null);
}

test.each([
  [tiesReport, 'experiment=ties&samples=10&sizes=1-5', [false, true], '2×2, 3×3, 4×4'],
  [tiesReport, 'experiment=ties&samples=10&sizes=5-9&start=1,2', [false, true], '5×5, 7×7, 9×9'],
  [growthReport, 'sizes=6-8&start=1,2&limit=99', [false, true], '7×7'],
])('no line crosses a board with no tour, and a note names it (%#)', (reporter, query, gaps, boards) => {
  const { chart, notes } = reportOn(reporter, query);
  expect(chart.series[0].points.map(({ isAfterGap }) => isAfterGap)).toEqual(gaps);
  expect(notes).toContain(`Not run, since no tour exists with these settings: ${boards}.`);
});

test('a report on a score names it, and the seed that it uses', () => {
  const { conditions, csv } = reportOn(growthReport, 'sizes=5&strategy=custom&score=-random&seed=4&limit=99');
  expect(conditions).toMatch(/Your rule s = -random.*seed 4$/);
  expect(csv[1][csv[0].indexOf('score')]).toBe('-random');
});

test('lower bounds are worded as such, and make no empty range', () => {
  expect(reportOn(everyStartReport, 'experiment=every-start&board=8&limit=1000&forecast=false').reading).toBe(
    'Over the starts, Plain DFS makes at least 1,000 and Fewest exits first makes from 64 to 110 placements.',
  );
  expect(
    reportOn(orderLuckReport, 'experiment=order-luck&board=8&limit=99&samples=10&forecast=false').reading,
  ).toMatch(/makes at least 99 placements, with a median of at least 99\.$/);
});

test.each([
  [
    growthReport,
    'sizes=5&start=3,3&order=43218765&limit=99',
    { start_row: 3, start_col: 3, order: '43218765', limit: 99 },
  ],
  [growthReport, 'sizes=5&start=all&limit=9', { start_row: 'all', limit: 13, placement_limit: 9 }],
  [everyStartReport, 'experiment=every-start&limit=9&prune', { start_row: 1, prune: true, limit: 9 }],
  [tiesReport, 'experiment=ties&sizes=7&samples=10&seed=5', { start_col: 1, seed: 5 }],
])('a CSV holds the settings that made it (%#)', (reporter, query, settings) => {
  const [head, ...rows] = reportOn(reporter, query).csv;
  expect(Object.fromEntries(head.map((name, i) => [name, rows[0][i]]))).toMatchObject(settings);
  expect(new Set([new Set(head).size, ...rows.map(({ length }) => length)])).toEqual(new Set([head.length]));
});
