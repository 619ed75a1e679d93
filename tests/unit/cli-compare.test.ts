import { describe, expect, test } from 'vitest';
import { search } from '../../src/lib/api/search.ts';
import { run, start } from '../support/command.ts';

describe.concurrent('compare', () => {
  test('each row is what search gives, even from a start with no tour', async () => {
    const { status, stdout, stderr } = await run(
      'compare --sizes 2-7 --start 2,3 --order 43218765 --tie-break far --limit 3000 --json',
    );
    const options = { start: [2, 3], order: '43218765', tieBreak: 'far', limit: 3000 };
    const expected = [3, 4, 5, 6, 7].flatMap((side) =>
      ['dfs', 'warnsdorff'].map((strategy) => {
        const row = { rows: side, cols: side, strategy };
        return { ...row, ...search({ ...row, ...options }), board: undefined };
      }),
    );
    expect(JSON.parse(stdout)).toEqual(expected);
    expect([status, stderr]).toEqual([0, 'Boards too small to have (2,3) are left out.\n']);
  });

  test('a score adds its rule to the usual two, and holes are refused', async () => {
    const rows = JSON.parse((await run('compare --sizes 6 --score edge --json')).stdout);
    expect(rows.map(({ strategy }) => strategy)).toEqual(['dfs', 'warnsdorff', 'custom']);
    expect(rows[2].checks).toBe(search({ rows: 6, cols: 6, score: 'edge' }).checks);
    expect(await run('compare --strategy dfs --score edge')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Only the strategy custom'),
    });
    expect(await run('compare --holes 2,2')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no holes'),
    });
  });

  test('a request too large to finish is told its cost before it starts', async () => {
    const command = start('compare --sizes 30 --strategy dfs --limit 1e14 --format csv');
    await command.until('checks\n');
    command.child.kill('SIGINT');
    const { stdout, stderr } = await command.ended;
    expect(stderr).toMatch(
      /^This is a large request: up to 1 run and 100 trillion placements, or roughly 41 days/,
    );
    expect(stdout).toBe('rows,cols,strategy,outcome,placements,backtracks,checks\n');
  });

  test('a range the wrong way round is refused', async () => {
    const { status, stdout, stderr } = await run('compare --sizes 8-5');
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain('Cannot use “8-5” for sizes. Give a side from 1 to 100');
  });
});
