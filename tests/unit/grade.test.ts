import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { Machine } from '../../src/lib/engine/search/machine.ts';
import { DEFAULTS } from '../../src/lib/engine/search/rules.ts';
import { finish } from '../../src/lib/engine/work.ts';
import { COMMON_ORDERS } from '../../src/lib/homework/diagnosis/precedence.ts';
import { casesFor } from '../../src/lib/homework/grade/cases.ts';
import { inputFor, limitsOf, usualPattern } from '../../src/lib/homework/grade/input.ts';
import { limitsFor } from '../../src/lib/homework/grade/limits.ts';
import { search, solve } from '../../src/lib/index.ts';
import { run, start } from '../support/command.ts';
import { compileListing } from '../support/listings.js';

const draw = (seed, more = {}) => finish(casesFor({ seed, strategy: null, order: null, ...more }));
const named = (cases) => cases.map(({ rows, cols, start }) => `${rows}x${cols} ${start}`).join('; ');

describe('the cases', () => {
  test('of a seed never change', () => {
    expect(named(draw('7'))).toBe(
      '4x3 4,1; 4x5 1,2; 7x3 1,1; 8x3 5,3; 5x4 5,4; 5x4 2,3; 7x3 4,2; 5x3 4,2; 7x2 3,1; 1x1 1,1',
    );
    expect(named(draw('B2026０１', { strategy: 'warnsdorff', order: '12345678' }).slice(10))).toBe(
      '10x9 4,2; 10x10 2,4; 12x12 12,4; 13x17 12,12; 16x16 11,9; 20x20 20,2',
    );
  });

  test('are ten, of both kinds, and small enough for any correct search', () => {
    const seen = new Set();
    for (let seed = 0; seed < 30; seed++) {
      const cases = draw(String(seed));
      expect(cases.map((trial) => solve(trial).exists).filter(Boolean)).toHaveLength(6);
      expect(new Set(named(cases).split('; ')).size).toBe(10);
      seen.add(named(cases));
      expect(cases.some((trial) => solve(trial).exists && search(trial).backtracks > 0)).toBe(true);
      for (const trial of cases)
        expect(
          new Machine({ ...DEFAULTS, ...trial, strategy: 'dfs', tour: Infinity, limit: 87_778 }).finish(),
        ).toBe('exhausted');
    }
    expect(seen.size).toBe(30);
  });

  test.each(['dfs', 'static', 'greedy'])('grow with %s, as far as it is quick', (strategy) => {
    const cases = draw('1', { strategy, order: '43218765' });
    expect(cases.at(-1).rows * cases.at(-1).cols).toBeGreaterThan(25);
    for (const trial of cases)
      expect(search({ ...trial, strategy, order: '43218765', limit: 400_000 }).outcome === 'tour').toBe(
        solve(trial).exists,
      );
  });

  test('get more time where a correct search is long', () => {
    const request = { seed: '1', strategy: null, order: null, board: { rows: 5, cols: 5 } };
    const secondsOn = (trial) => finish(limitsFor(trial, request)).seconds;
    expect(secondsOn({ rows: 5, cols: 5, start: [1, 2] })).toBe(Math.ceil(1_829_421 / 50_000));
    expect(secondsOn({ rows: 3, cols: 8, start: [2, 3] })).toBe(5);
  });

  test('keep to what the input has room for', () => {
    expect(
      draw('1', limitsOf('ROWS')).every(({ rows, cols, start }) => rows === cols && String(start) === '1,1'),
    ).toBe(true);
    expect(inputFor({ rows: 3, cols: 4, start: [2, 1] }, '{cols},ROWS\\nCOL ROW', { fromZero: true })).toBe(
      '4,3\n0 1\n',
    );
  });
});

describe('the cases with holes', () => {
  const holed = (seed, more = {}) => draw(seed, { withHoles: true, ...more });

  test('of a seed never change', () => {
    expect(holed('7').map((trial) => `${named([trial])} / ${trial.holes.join(' ')}`)).toMatchInlineSnapshot(`
      [
        "4x5 1,5 / 1,3 4,1",
        "5x5 3,2 / 4,2 4,5 5,5",
        "6x4 5,1 / 4,1 5,2 6,4",
        "5x6 2,2 / 1,5 1,6 2,4 3,4 4,2 5,2",
        "7x4 3,4 / 4,3 5,2 6,4 7,1",
        "5x5 3,5 / 2,1 2,2 2,5 4,2",
      ]
    `);
  });

  test('are five with a tour and one with none, each with a small tree', () => {
    for (const [seed, more] of [
      ['1', {}],
      ['2', limitsOf('ROWS MAP')],
    ]) {
      const cases = holed(seed, more);
      expect(cases.map((trial) => solve(trial).exists)).toEqual([true, true, true, true, true, false]);
      expect(solve({ ...cases[5], holes: [] }).exists).toBe(true);
      for (const trial of cases) {
        expect(
          new Machine({
            ...DEFAULTS,
            ...trial,
            strategy: 'reverse',
            tour: Infinity,
            limit: 100_000,
          }).finish(),
        ).toBe('exhausted');
        if (seed === '2') expect(trial).toMatchObject({ rows: trial.cols, start: [1, 1] });
      }
    }
  });

  test('include one that no common order solves without a backtrack', () => {
    for (const [seed, more] of [['9'], ['10'], ['11', limitsOf('ROWS COLS HOLES')]]) {
      const trap = holed(seed, more)[4];
      for (const order of COMMON_ORDERS) expect(search({ ...trap, order }).backtracks).toBeGreaterThan(0);
    }
  });

  test('reach the program in its own convention', () => {
    const trial = {
      rows: 2,
      cols: 3,
      start: [2, 1],
      holes: [
        [1, 2],
        [2, 3],
      ],
    };
    const theirs = { fromZero: true, columnFirst: true, withHoles: true };
    expect(inputFor(trial, usualPattern(theirs), theirs)).toBe('2 3\n0 1\n2\n1 0\n2 1\n');
    expect(inputFor(trial, 'MAP', theirs)).toBe('.#.\n..#\n');
    expect(inputFor({ ...trial, holes: undefined }, 'count ROWS', theirs)).toBe('count 2\n');
  });
});

const folder = mkdtempSync(join(tmpdir(), 'knights-tour-grade-'));
afterAll(() => rmSync(folder, { recursive: true }));
const dfs = compileListing('dfs.c');
const withHoles = compileListing('../../tests/data/holes.c');
const shell = (script) => ['--', 'sh', '-c', script];
const ONE_CASE = ['--board', '3x4', '--input', 'ROWS COLS'];
const graded = async (...words) => {
  const { status, stdout } = await run(['grade', '--json', ...words]);
  return { status, ...JSON.parse(stdout) };
};

describe.skipIf(!dfs || process.platform === 'win32').concurrent('grade', () => {
  const correct = () => shell(`${dfs.command} $(cat)`);

  test('passes a correct program, though it ends with 1 where there is no tour', async () => {
    const { status, passed, cases } = await graded('--seed', '7', ...correct());
    expect([status, passed, named(cases)]).toEqual([0, 10, named(draw('7'))]);
  });

  test('passes a program that takes holes, and fails one that ignores them', async () => {
    const [right, wrong] = await Promise.all([
      graded('--with-holes', '--strategy', 'warnsdorff', '--order', '12345678', '--', withHoles.command),
      graded('--with-holes', '--', withHoles.command, 'ignore'),
    ]);
    expect([right.status, right.passed, right.cases[9].holes.length]).toEqual([0, 10, 8]);
    expect([wrong.status, wrong.passed, wrong.cases[5].reason]).toEqual([1, 0, 'wrong-holes']);
  });

  test('holds it to a search', async () => {
    const [own, other] = await Promise.all([
      graded('--strategy', 'dfs', '--order', '12345678', ...correct()),
      graded('--strategy', 'warnsdorff', '--board', '5x5', ...correct()),
    ]);
    expect([own.status, own.cases.length > 10, other.status]).toEqual([0, true, 1]);
    expect(other.cases.find(({ reason }) => reason === 'other-search').diagnosis.join()).toContain(
      'plain DFS',
    );
  });

  test.each([
    ['echo No solution', 'wrong', 'but there is a tour of 3×4'],
    ['echo @ 1 1 1; echo @ 2 2 3; echo No solution', 'wrong', 'needs continue'],
    ['kill -SEGV $$', 'crash', 'SIGSEGV'],
    ['echo IndexError >&2; exit 1', 'crash', 'status 1'],
    ['echo RecursionError >&2; exit 1', 'crash', 'sys.setrecursionlimit'],
    ['sleep 600', 'timeout', 'stopped after'],
    ['yes', 'timeout', '8 MB'],
    ['echo Start:; echo EOFError >&2; exit 1', 'crash', 'more input'],
    ['echo @ 1 1 1; echo @ cut', 'unclear', 'Take the line out'],
  ])('marks “%s” as %s', async (script, status, diagnosis) => {
    const { cases, ...result } = await graded(
      ...ONE_CASE,
      '--timeout',
      script.startsWith('sleep') ? '0.2' : '60',
      ...shell(script),
    );
    expect(result).toMatchObject({ status: 1, passed: 0 });
    expect(cases).toMatchObject([{ status, input: '3 4\n', expected: 'A tour of 3×4 from (1,1).' }]);
    expect(cases[0].diagnosis.join(' ')).toContain(diagnosis);
  });

  test.for(['exit', 'wait'])(
    'ends a child process of a program that does “%s”, or on Ctrl-C',
    async (last, { expect }) => {
      const file = join(folder, last);
      const grading = start([
        'grade',
        ...ONE_CASE,
        '--timeout',
        '60',
        ...shell(`sleep 600 & echo $! >${file}.new; mv ${file}.new ${file}; ${last}`),
      ]);
      await vi.waitUntil(() => existsSync(file), { timeout: 30_000 });
      if (last === 'wait') grading.child.kill('SIGINT');
      await grading.ended;
      // One that no parent has reaped yet is dead too.
      const stateOf = () =>
        spawnSync('ps', ['-o', 'stat=', '-p', readFileSync(file, 'utf8').trim()], { encoding: 'utf8' })
          .stdout;
      await expect.poll(stateOf, { timeout: 30_000 }).toMatch(/^(Z.*)?\s*$/);
    },
  );

  test('writes for Gradescope and for a spreadsheet, and lets no output steer the terminal', async () => {
    const file = join(folder, 'results.json');
    writeFileSync(file, 'old');
    const noisy = shell("printf 'No solution\\033[2J'");
    const [shown, csv] = await Promise.all([
      run(['grade', '--format', 'gradescope', '--output', file, ...noisy]),
      run(['grade', '--format', 'csv', '--seed', '=1', ...noisy]),
    ]);
    expect(shown.stdout).toMatch(
      /Input:\n +\d \d\n[^]*Expected:[^]*\\u\{1b\}[^]*Diagnosis:[^]*0 of 10 cases passed/,
    );
    const { score, tests } = JSON.parse(readFileSync(file, 'utf8'));
    expect([score, tests.length, tests[0]]).toMatchObject([
      0,
      10,
      { score: 0, max_score: 1, status: 'failed' },
    ]);
    expect(csv.stdout.split('\n')[1]).toMatch(/^'=1,\d,\d,\d,\d,wrong,wrongly-impossible,/);
  });

  test('overwrites no program with its report', async () => {
    const [script, source] = [join(folder, 'tour'), join(folder, 'tour.c')];
    for (const [file, command] of [
      [script, ['--', 'sh', `${folder}/./tour`]],
      [script, shell(`sh <${script}`)],
      [source, correct()],
    ]) {
      writeFileSync(file, 'my work');
      expect(await run(['grade', '--output', file, ...command])).toMatchObject({ status: 2 });
      expect(readFileSync(file, 'utf8')).toBe('my work');
    }
  });

  test('gives Gradescope a 0 and the reason for a program that cannot start', async () => {
    const file = join(folder, 'unstarted.json');
    await run(['grade', '--format', 'gradescope', '--output', file, '--', './no-such-program']);
    expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({
      score: 0,
      output: expect.stringContaining('Cannot start'),
    });
  });

  test('marks a CSV as UTF-8 if it is not all ASCII', async () => {
    const csvFor = async (seed) =>
      (await run(['grade', '--format', 'csv', '--seed', seed, ...shell('echo No solution')])).stdout;
    expect(await csvFor('张三')).toMatch(/^\ufeffseed,/);
    expect(await csvFor('7')).toMatch(/^seed,\p{ASCII}*$/u);
  });

  test.each([
    ['grade', 'after --'],
    ['grade -- ./no-such-program', 'ENOENT'],
    ['grade --timeout 0 -- true', 'timeout'],
    ['grade --input ROW,COL -- true', '--board'],
    ['grade --with-holes --input ROWS,COLS -- true', 'HOLES or MAP'],
    ['grade --board 9x9 --strategy dfs -- true', '--strategy'],
    ['grade --output /no/such/folder/x -- true', 'Cannot write'],
  ])('refuses “%s”', async (line, reason) => {
    expect(await run(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
  });
});
