import { describe, expect, test } from 'vitest';
import { readExperiment } from '../../src/lib/explore/experiments/address.ts';
import { complete } from '../../src/lib/explore/experiments/perform.ts';
import { jobsOf } from '../../src/lib/explore/experiments/list.ts';
import { quantityOf } from '../../src/lib/explore/experiments/quantity.ts';
import { Results } from '../../src/lib/explore/experiments/results.ts';
import { spreadOf } from '../../src/lib/explore/experiments/statistics.ts';
import { report as everyStartReport } from '../../src/lib/explore/experiments/every-start/ui/report.ts';
import { report as growthReport } from '../../src/lib/explore/experiments/growth/ui/report.ts';
import { report as orderLuckReport } from '../../src/lib/explore/experiments/order-luck/ui/report.ts';
import { forecast, search } from '../../src/lib/index.ts';
import { run } from '../support/command.ts';
import { optionsOf } from '../support/options.ts';

// Shared, as on the page, so that no job is done twice.
const results = new Results();

function reportOn(reporter, query, language = 'en') {
  const setup = readExperiment(query).state;
  for (const job of jobsOf(setup)) if (!results.of(job)) results.add(job, complete(job));
  return reporter(setup, results, language, null);
}

const recordsOf = ([head, ...rows]) =>
  rows.map((row) => Object.fromEntries(head.map((name, i) => [name, row[i]])));

describe('growth', () => {
  const QUERY = 'sizes=8-12&limit=1000';

  test('goes on past the limit: counted where that is quick, and else the forecast’s own estimate', () => {
    const { chart, table, reading } = reportOn(growthReport, QUERY);
    const [eight, nine] = chart.series[0].points;
    const { estimate, low, high } = forecast({ rows: 9, cols: 9, strategy: 'dfs' }).log10;
    expect([eight.mark, eight.range, eight.label]).toEqual([undefined, undefined, '3,242,065']);
    const place = (log) => chart.y.place(0, log);
    expect(nine).toMatchObject({
      mark: 'estimate',
      y: place(estimate),
      range: { low: place(low), high: place(high) },
    });
    expect(table.rows[1][1]).toMatchObject({
      text: 'about 4.2\u00a0×\u00a010²⁰',
      aside: expect.stringMatching(/^likely/),
    });
    expect(reading).toMatch(
      /^On 8×8, the placements are 3,242,065 for Plain DFS and 64 .* On 12×12 they would be about 4/,
    );
    expect(chart.guides.map(({ label }) => label)).toEqual(['a second', 'a year', 'the age of the universe']);
    // The lessons' captions say “a hundred million placements a second”.
    expect(chart.guides[0].at).toBe(place(8));
  });

  test('keeps the measured view, and the measured columns of a run that is only estimated', () => {
    const whole = reportOn(growthReport, QUERY).csv;
    const measured = reportOn(growthReport, `${QUERY}&forecast=false`);
    // The first row, 8x8 by plain search, is counted to its end.
    expect(whole.map((row) => row.slice(0, -4)).toSpliced(1, 1)).toEqual(measured.csv.toSpliced(1, 1));
    expect(measured.chart.series[0].points.map(({ mark }) => mark)).toEqual(Array(5).fill('limit'));
    expect(JSON.stringify(reportOn(growthReport, `${QUERY}&scale=linear`))).not.toContain('about ');
    expect(recordsOf(whole)[2]).toMatchObject({
      outcome: 'limit',
      placements: 1000,
      exact: false,
      placements_log10: 20.625,
    });
  });

  test('has lower bounds, and says why, where there is no forecast', () => {
    for (const query of [
      'sizes=31&strategy=dfs',
      'sizes=9&strategy=reverse&tieBreak=random',
      'sizes=9&strategy=dfs&prune&counter=checks',
    ]) {
      const { chart, notes } = reportOn(growthReport, `${query}&limit=1000`);
      expect(chart.series[0].points[0].mark).toBe('limit');
      expect(notes.join()).toContain('There is no forecast');
    }
  });

  test('holds a count past 10^308', () => {
    const report = reportOn(growthReport, 'sizes=30&strategy=dfs&limit=1000', 'zh');
    expect(report.reading).toMatch(/约 .*10³⁹/);
    expect(
      JSON.stringify(report, (_, value) => (typeof value === 'number' ? String(value) : value)),
    ).not.toMatch(/NaN|Infinity/);
  });

  test('over all starts, the chessboard’s median is about 10^13', () => {
    const [record] = recordsOf(reportOn(growthReport, 'sizes=8&strategy=dfs&start=all&limit=1000').csv);
    expect(record).toMatchObject({
      placements_median: 1000,
      placements_median_is_lower_bound: true,
      placements_median_exact: false,
    });
    expect(Math.round(record.placements_median_log10)).toBe(13);
  });
});

test.each(['dfs', 'warnsdorff'])('the estimated checks of %s follow from its placements', (strategy) => {
  const setup = readExperiment(`sizes=5&start=1,2&strategy=${strategy}&limit=100`).state;
  const [job] = jobsOf(setup);
  const { placements, checks } = search({ ...optionsOf(job.search), limit: 1e8 });
  const nine = complete({ ...job, search: { ...job.search, rows: 9, cols: 9 } });
  const [forChecks, forPlacements] = ['checks', 'placements'].map(
    (counter) => quantityOf(nine, counter).about.estimate,
  );
  expect(10 ** (forChecks - forPlacements)).toBeCloseTo(checks / placements, 3);
  expect(quantityOf(complete(job), 'checks')).toEqual({ value: checks, atLeast: false });
});

test.each([
  [everyStartReport, 'experiment=every-start&board=4x12&limit=1000'],
  [orderLuckReport, 'experiment=order-luck&board=8&samples=10&limit=1000'],
])('every estimate says “about” and has its interval, and no count does (%#)', (reporter, query) => {
  const { table, csv, reading } = reportOn(reporter, query);
  const cells = table.rows.flat().filter(({ run }) => run);
  const estimates = cells.filter(({ text }) => !/^[\d,]+$/.test(text));
  expect(estimates.length).toBeGreaterThan(3);
  expect(estimates).toHaveLength(recordsOf(csv).filter(({ exact }) => exact === false).length);
  for (const { text, aside } of estimates) expect(`${text}|${aside}`).toMatch(/^about .+\|likely .+ to /);
  expect(reading).toContain('to about ');
});

describe('a file holds the table’s numbers', () => {
  const countsIn = (cells) =>
    cells
      .map(({ text }) => text)
      .filter((text) => /^[\d,]+$/.test(text))
      .map((text) => Number(text.replaceAll(',', '')));
  const ascending = (numbers) => numbers.sort((a, b) => a - b);

  test('for 5x6 from (1,5)', () => {
    const records = recordsOf(
      reportOn(everyStartReport, 'experiment=every-start&board=5x6&strategy=dfs').csv,
    );
    expect(records[4]).toMatchObject({ start_col: 5, outcome: 'tour', placements: 5_301_878, exact: true });
  });

  describe.each(['placements', 'backtracks', 'checks'])('of %s', (counter) => {
    test.each([
      [growthReport, 'sizes=5-6&limit=30'],
      [everyStartReport, 'experiment=every-start&board=5&limit=30'],
      [orderLuckReport, 'experiment=order-luck&samples=5&limit=30'],
    ])('in each row that is marked exact (%#)', (reporter, query) => {
      const { table, csv } = reportOn(reporter, `${query}&counter=${counter}`);
      const exact = recordsOf(csv).filter(({ exact }) => exact);
      expect(exact.some(({ placements }) => placements > 30)).toBe(true);
      expect(exact.map(({ outcome }) => outcome)).not.toContain('limit');
      expect(ascending(exact.map((record) => record[counter]))).toEqual(
        ascending(countsIn(table.rows.flatMap((row) => row.slice(1)))),
      );
    });

    test('over all starts', () => {
      const { table, csv } = reportOn(
        growthReport,
        `sizes=5&start=all&strategy=dfs&limit=30&counter=${counter}`,
      );
      const [record] = recordsOf(csv);
      const names = ['least', 'median', 'most'].map((name) => `${counter}_${name}`);
      // The most is only estimated, and cannot be less than the median.
      const [least, median] = countsIn(table.rows[0].slice(1, 4));
      expect(names.map((name) => record[name])).toEqual([least, median, median]);
      expect(names.map((name) => record[`${name}_is_lower_bound`])).toEqual([false, false, true]);
    });
  });
});

test('a median is an estimate only if an interval reaches it', () => {
  const counted = (placements) => ({ outcome: 'tour', placements });
  const estimated = (low, high) => ({
    outcome: 'limit',
    placements: 10,
    whole: { log10: { estimate: (low + high) / 2, low, high } },
  });
  const median = (runs) => spreadOf(runs, 'placements').median;
  expect(median([counted(10), counted(1000), estimated(4, 6)])).toEqual({
    value: 1000,
    atLeast: false,
    run: counted(1000),
  });
  expect(median([counted(10), counted(1000), estimated(2, 6)]).about).toEqual({
    estimate: 3,
    low: 2,
    high: 3,
  });
});

describe.concurrent('the command', () => {
  test('prints what the library returns, and fails honestly where there is no tour', async () => {
    const { stdout, status } = await run('forecast 9x9 --strategy dfs --seed 4 --json');
    expect([JSON.parse(stdout), status]).toEqual([
      forecast({ rows: 9, cols: 9, strategy: 'dfs', seed: 4 }),
      0,
    ]);
    expect(await run('forecast 4x4')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('2,223 placements'),
    });
  });

  test.each([
    ['forecast 31x8', 'from 1 to 30'],
    ['forecast 8 --tie-break random', 'A random tie'],
    ['forecast 8 --strategy greedy --lang zh', '从不回溯'],
  ])('refuses "%s"', async (line, why) => {
    expect(await run(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(why) });
  });

  test('`search` at its limit names a forecast of the same search', async () => {
    const rules = '--strategy reverse --order 43218765 --tie-break far --prune --closed';
    const { stderr } = await run(`search 6x7 --start 2,3 ${rules} --limit 9`);
    expect(stderr).toContain(`knights-tour forecast 6x7 --start 2,3 ${rules}\n`);
    expect((await run('search 31 --limit 9')).stderr).not.toContain('forecast');
  });

  test('`compare --forecast` gives the whole count in every format', async () => {
    const print = async (format) =>
      (await run(`compare --sizes 6 --strategy dfs --limit 9 --forecast --format ${format}`)).stdout;
    expect(await print('table')).toContain('5,422');
    expect(await print('csv')).toMatch(/\n6,6,dfs,tour,5422,5386,\d+,true,/);
    expect(JSON.parse(await print('json'))).toMatchObject([
      { outcome: 'tour', placements: 5422, exact: true },
    ]);
  });

  test('`compare --forecast` adds its four columns', async () => {
    const { stdout } = await run('compare --sizes 9 --strategy dfs --limit 9 --format csv --forecast');
    expect(stdout).toMatch(
      /^rows,.*,checks,exact,placements_log10,placements_log10_low,placements_log10_high\n9,9,dfs,limit,9,0,\d+,false,20\.625,20\.603,20\.646\n$/,
    );
  });
});
