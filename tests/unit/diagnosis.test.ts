import { describe, expect, test } from 'vitest';
import { buildTour } from '../../src/lib/engine/solve/tour.ts';
import { finish } from '../../src/lib/engine/work.ts';
import { compareWith } from '../../src/lib/features/check/core/diagnosis/difference.ts';
import { COMMON_ORDERS, originOf } from '../../src/lib/features/check/core/diagnosis/origin.ts';
import { judgeTable, prognosisOf, swapped } from '../../src/lib/features/check/core/diagnosis/table.ts';
import { readMoveTable } from '../../src/lib/features/check/core/reader/move-table.ts';
import { pathOf } from '../../src/lib/features/check/core/reader/result.ts';
import {
  wordComparison,
  wordMoveTable,
  wordOrigin,
  wordPrognosis,
} from '../../src/lib/features/check/words/diagnosis.ts';
import { textbook } from '../support/textbook.ts';

const FIVE = { rows: 5, cols: 5, start: [1, 1] };
const EIGHT = { rows: 8, cols: 8, start: [1, 1] };
const WARNSDORFF = { strategy: 'warnsdorff', order: '12345678' };
const pathIn = ({ board }) => pathOf({ board, visited: Math.max(...board.flat()) });

describe('the origin of a tour', () => {
  test('the common orders are closed under turning and mirroring', () => {
    expect(new Set(COMMON_ORDERS).size).toBe(16);
    for (const order of COMMON_ORDERS) {
      expect(COMMON_ORDERS).toContain(order.replace(/\d/g, (move) => ((Number(move) + 1) % 8) + 1));
      expect(COMMON_ORDERS).toContain(order.replace(/\d/g, (move) => 9 - move));
    }
  });

  test('is exactly the searches that give it, with their counters', () => {
    const puzzle = { rows: 4, cols: 5, start: [1, 1] };
    const runs = ['warnsdorff', 'dfs'].flatMap((strategy) =>
      COMMON_ORDERS.map((order) => ({ strategy, order, ...textbook({ ...puzzle, strategy, order }) })),
    );
    for (const run of runs) {
      const { verdict, matches, undecided } = finish(originOf(puzzle, pathIn(run)));
      expect([verdict, undecided]).toEqual(['produced', []]);
      expect(runs.filter((other) => String(other.board) === String(run.board))).toMatchObject(matches);
    }
  });

  test('is undetermined when the budget is too small, and found when it is not', () => {
    const path = pathIn(textbook({ ...FIVE, strategy: 'dfs', order: '43218765' }));
    expect(finish(originOf(FIVE, path, 0)).undecided).toContainEqual({ strategy: 'dfs', order: '43218765' });
    expect(wordOrigin(finish(originOf(FIVE, path)), 'en').join(' ')).toMatch(/43218765.*8,840 placements/);
  });

  test('is none for a constructed tour, and undetermined past the largest search', () => {
    const origin = (size) => finish(originOf(size, buildTour({ ...size, start: [1, 1], closed: false })));
    expect(origin({ rows: 3, cols: 20 }).matches).toEqual([]);
    expect(origin({ rows: 101, cols: 6 }).verdict).toBe('undetermined');
  });
});

describe('the first difference', () => {
  test('comes with s[] at that point', () => {
    const comparison = finish(compareWith(EIGHT, [0, 10, 25], WARNSDORFF));
    expect(comparison).toMatchObject({
      basis: 'result',
      difference: {
        number: 3,
        from: [2, 3],
        degrees: [null, 3, 7, 7, 5, 3, null, null],
        taken: { move: 5, to: [4, 2] },
        expected: { move: 2, to: [1, 5] },
        hint: null,
      },
    });
    expect(wordComparison(comparison, WARNSDORFF, 'zh')[1]).toBe('此时出口数 s = [–, 3, 7, 7, 5, 3, –, –]。');
    expect(finish(compareWith(EIGHT, [0, 10, 16], WARNSDORFF)).difference.hint).toBe('tie');
  });

  test('is absent for the search’s own tour, though that backtracked', () => {
    const method = { strategy: 'dfs', order: '12345678' };
    const path = pathIn(textbook({ ...FIVE, ...method }));
    expect(finish(compareWith(FIVE, path, method))).toMatchObject({
      cost: { placements: 41 },
      difference: null,
    });
    expect(finish(compareWith(FIVE, path, method, 30))).toMatchObject({
      basis: 'first-choices',
      cost: { outcome: 'limit' },
    });
  });
});

describe('a table of moves', () => {
  const [ROWS, COLS] = ['-2, -1, 1, 2, 2, 1, -1, -2', '1, 2, 2, 1, -1, -2, -2, -1'];
  const { offsets } = readMoveTable(`{${ROWS}} {${COLS}}`);

  test.each([
    `int board[8][8] = {0};\nint dx[8] = {${ROWS}}; /* 1, -2, 3 */\nint dy[8] = {${COLS}};`,
    `static final int[] horizontal = new int[] {${COLS}};\nstatic final int[] vertical = new int[] {${ROWS}};`,
    `dy = [${COLS}]  # across\ndx = [${ROWS}]`,
    `dc = (${COLS})\ndr = (${ROWS})`,
    `int HTry[2][9] = {{0, ${ROWS}}, {0, ${COLS}}};`,
    `${ROWS}\n${COLS}`.replaceAll(',', ''),
    `｛${ROWS}｝，｛${COLS}｝`.replaceAll(',', '，').replaceAll('-', '－'),
    `solve(0, 0)\nMOVES = [${offsets.map((pair) => `(${pair})`).join(',\n')},]`,
    `Point[] moves = {${offsets.map((pair) => `new Point(${pair})`)}};`,
  ])('is read from %s', (text) =>
    expect(judgeTable(readMoveTable(text).offsets)).toEqual({ order: '12345678', flaws: [] }),
  );

  test('is refused when it is absent or uneven', () => {
    expect(readMoveTable('int main() { return 0; }')).toEqual({ kind: 'none' });
    expect(wordMoveTable(readMoveTable(`{${ROWS}} {1, 2, -1}`), 'en')).toMatch(/8 and 3 entries/);
  });

  test('has its flaws named', () => {
    expect(judgeTable(offsets.with(1, [2, 2]).with(7, [-2, 1])).flaws).toEqual([
      { kind: 'not-a-move', entry: 2, offset: [2, 2] },
      { kind: 'repeated', entry: 8, offset: [-2, 1], earlier: 1 },
      { kind: 'missing', offset: [-1, 2] },
      { kind: 'missing', offset: [-2, -1] },
    ]);
    expect(judgeTable(swapped(offsets)).order).toBe('65432187');
  });

  test('tells slow from wrong from impossible', () => {
    const words = (task, limit, table = offsets) =>
      wordPrognosis(finish(prognosisOf(table, task, 'dfs', limit)), task, 'en').join(' ');
    expect(words(EIGHT)).toMatch(/has a tour.*after 3,242,065 placements/);
    expect(words({ ...EIGHT, start: [1, 2] }, 1000)).toMatch(/has a tour.*at least 1,000 placements/);
    expect(words({ ...FIVE, start: [1, 2] })).toMatch(/no tour.*colour.*1,829,421 placements/);
    expect(words(EIGHT, 1000, offsets.slice(1))).toMatch(/table is wrong.*\(-2, 1\) is missing/);
  });

  test('pauses often, so that it can be cancelled', () => {
    const work = prognosisOf(offsets, { ...EIGHT, start: [1, 2] });
    expect(work.next().value).toBeLessThan(1_000_000);
  });
});
