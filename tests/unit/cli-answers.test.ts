import { describe, expect, test } from 'vitest';
import { countTours, search, solve } from '../../src/lib/index.ts';
import { gridIn, run } from '../support/command.ts';
import { CTRL_C, hasPseudoTerminal, inTerminal, KILLED_BY_CTRL_C } from '../support/pseudo-terminal.ts';
import { tourFault } from '../support/validator.ts';

describe.concurrent('--json prints what the function returns', () => {
  test.each([
    ['search 8x8 --strategy dfs --order 43218765', search, { strategy: 'dfs', order: '43218765' }, 0],
    ['search --rows 8 --cols 8 --start F3', search, { start: [6, 6] }, 0],
    ['search ８×８ --tie-break=random --seed 7', search, { tieBreak: 'random', seed: 7 }, 0],
    ['search 8 --prune --closed --limit 50', search, { prune: true, closed: true, limit: 50 }, 1],
    ['solve 8 --start 2,3 --closed', solve, { start: [2, 3], closed: true }, 0],
    [
      'search 8 --score -exits --holes 4,4+2,3 --limit 9',
      search,
      {
        score: '-exits',
        holes: [
          [2, 3],
          [4, 4],
        ],
        limit: 9,
      },
      1,
    ],
    [
      'solve 8 --holes 4,4 --holes 2,3',
      solve,
      {
        holes: [
          [2, 3],
          [4, 4],
        ],
      },
      0,
    ],
    [
      'solve 8 --holes 4,4+2,2',
      solve,
      {
        holes: [
          [2, 2],
          [4, 4],
        ],
      },
      1,
    ],
    ['solve 4x8 --closed', solve, { rows: 4, closed: true }, 1],
    ['count 3x8 --by-start', countTours, { rows: 3, byStart: true }, 0],
    ['count 2x8', countTours, { rows: 2 }, 0],
  ])('%s', async (line, call, options, status) => {
    const stdout = `${JSON.stringify(call({ rows: 8, cols: 8, ...options }))}\n`;
    expect(await run(`${line} --json`)).toMatchObject({ status, stdout, stderr: '' });
  });
});

describe.concurrent('search', () => {
  test.each([
    ['search 5 --strategy dfs', 0, /^Found a tour/m, /prove/],
    ['search 3x3', 1, /proves that 3×3 has no tour from \(1,1\)/, /limit|nothing/],
    ['search 3x4 --closed', 1, /has no closed tour/, /limit|nothing/],
    ['search 8 --strategy dfs --limit 1e3', 1, /limit of 1,000 placements. This proves nothing/, /no tour/],
    ['search 3x3 --strategy greedy', 1, /^Stuck.* This proves nothing/m, /no tour/],
  ])('"%s" words its outcome as no other', async (line, status, said, unsaid) => {
    const result = await run(line);
    expect(result.status).toBe(status);
    expect(result.stdout).toMatch(said);
    expect(result.stdout).not.toMatch(unsaid);
  });

  test('--all streams each tour once, in search order', async () => {
    const { status, stdout, stderr } = await run('search 5 --all --json --strategy dfs');
    const results = stdout.trimEnd().split('\n').map(JSON.parse);
    expect(results[0]).toEqual(search({ rows: 5, cols: 5, strategy: 'dfs' }));
    expect(new Set(results.map(({ board }) => String(board))).size).toBe(304);
    for (const [i, { board, placements }] of results.entries()) {
      expect(tourFault(board, { rows: 5, cols: 5, start: [1, 1] })).toBeNull();
      expect(placements).toBeGreaterThan(results[i - 1]?.placements ?? 0);
    }
    expect([status, stderr]).toEqual([0, 'Tried every path: 5×5 has exactly 304 tours from (1,1).\n']);
  });

  test.each([
    ['search 3x4 --all --limit 17', 'with 2 tours found. There may be more.'],
    ['search 5 --all --strategy greedy', 'Found 1 tour and stopped'],
    ['search 3x3 --all', 'has no tour'],
  ])('"%s" does not claim to have listed them all', async (line, words) => {
    expect(await run(line)).toMatchObject({ status: 1, stdout: expect.stringContaining(words) });
  });
});

describe.concurrent('solve', () => {
  test('prints a grid larger than one write', async () => {
    const { stdout } = await run('solve 151x149 --start 2,2');
    expect(tourFault(gridIn(stdout), { rows: 151, cols: 149, start: [2, 2] })).toBeNull();
  });

  test.each(['solve 2000', 'solve 2000 --json'])('"%s" stays under 256 MB', async (line) => {
    const reporter = new URL('../support/report-peak.js', import.meta.url);
    const { status, stdout, stderr } = await run(line, {
      env: { NODE_OPTIONS: `--import=${reporter}` },
    });
    expect([status, stdout.includes('4000000')]).toEqual([0, true]);
    expect(parseInt(stderr)).toBeLessThan(256 * 1024);
  });
});

describe.concurrent('count', () => {
  test.each([
    ['count 8', /beyond reach.*published.*19,591,828,170,979,904 \(OEIS A165134\)/],
    ['count 9', /beyond reach[^.]*\.\n$/],
  ])('refuses "%s", citing only what is published', async (line, message) => {
    expect(await run(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  });
});

describe.runIf(hasPseudoTerminal)('a long run on a terminal', () => {
  test.each([
    ['search 9 --start 1,2 --strategy dfs --limit 1e14', 'Searching: '],
    ['count 6x7', 'Counting: '],
  ])('"%s" shows progress, and Ctrl-C cancels it', async (line, progress) => {
    const terminal = inTerminal(line);
    await terminal.until(progress);
    terminal.type(CTRL_C);
    const { status, received } = await terminal.ended;
    expect(status).toBe(KILLED_BY_CTRL_C);
    const lastLine = received.replace('^C', '').split('\r\x1b[K').at(-1);
    expect(lastLine).toBe('Cancelled before the end, so there is no result.\r\n');
  });
});
