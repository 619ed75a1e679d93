import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildTour } from '../../src/lib/engine/solve/tour.ts';
import { finish } from '../../src/lib/engine/work.ts';
import { compareWith } from '../../src/lib/homework/diagnosis/difference.ts';
import { TourOrders } from '../../src/lib/homework/diagnosis/orders.ts';
import { originOf } from '../../src/lib/homework/diagnosis/origin.ts';
import { COMMON_ORDERS } from '../../src/lib/homework/diagnosis/precedence.ts';
import { pathOf } from '../../src/lib/homework/reader/result.ts';
import { wordComparison, wordOrigin } from '../../src/lib/homework/diagnosis/words.ts';
import { checkTours, forecast, search } from '../../src/lib/index.ts';
import { anyOrder } from '../support/arbitraries.ts';
import { textbook } from '../support/textbook.ts';

const FIVE = { rows: 5, cols: 5, start: [1, 1] };
const EIGHT = { rows: 8, cols: 8, start: [1, 1] };
const WARNSDORFF = { strategy: 'warnsdorff', order: '12345678' };
const pathIn = ({ board }) => pathOf({ board, visited: Math.max(...board.flat()) });

describe('the origin of a tour', () => {
  const wordsFor = (size, board) => wordOrigin(finish(originOf(size, pathIn({ board }))), 'en').join(' ');

  test('the circular orders are closed under turning and mirroring', () => {
    const circular = COMMON_ORDERS.slice(0, 16);
    expect(new Set(circular).size).toBe(16);
    for (const order of circular) {
      expect(circular).toContain(order.replace(/\d/g, (move) => ((Number(move) + 1) % 8) + 1));
      expect(circular).toContain(order.replace(/\d/g, (move) => 9 - move));
    }
  });

  test('an order fits exactly if running it gives the tour', () => {
    const puzzles = fc
      .constantFrom([3, 4], [4, 5], [3, 7])
      .map(([rows, cols]) => ({ rows, cols, start: [1, 1] }));
    const methods = fc.record({
      strategy: fc.constantFrom('dfs', 'warnsdorff', 'static', 'greedy'),
      order: anyOrder,
    });
    let fits = 0;
    fc.assert(
      fc.property(puzzles, anyOrder, methods, (puzzle, order, other) => {
        const made = search({ ...puzzle, strategy: 'warnsdorff', order });
        const gives = (each) =>
          String(search({ ...puzzle, ...other, order: each }).board) === String(made.board);
        const orders = new TourOrders(puzzle, pathIn(made));
        const { count, isComplete } = finish(orders.fit(other.strategy, other.order));
        expect([count, isComplete]).toEqual([Number(gives(other.order)), true]);
        expect(finish(orders.fit(other.strategy)).orders.every(gives)).toBe(true);
        fits += count;
      }),
      { numRuns: 100 },
    );
    expect(fits).toBeGreaterThan(10);
  });

  test('the orders that give each tour add up to all 40,320', () => {
    const puzzle = { rows: 4, cols: 5, start: [1, 1], order: '12345678' };
    const tours = Array.from({ length: 32 }, (_, i) =>
      pathIn(textbook({ ...puzzle, strategy: 'dfs', tour: i + 1 })),
    );
    for (const strategy of ['dfs', 'warnsdorff', 'static']) {
      expect(
        tours.reduce((sum, tour) => sum + finish(new TourOrders(puzzle, tour).fit(strategy)).count, 0),
      ).toBe(40_320);
    }
  });

  test.each([
    ['origin-static', /static rule.*78123456/],
    ['origin-any-order', /plain DFS.*81726354/],
  ])('names the search behind %s', (name, expected) => {
    const [tour] = checkTours(readFileSync(`tests/data/misread/${name}.txt`)).tours;
    expect(wordsFor(tour, tour.board)).toMatch(expected);
  });

  test('is found where the search is too long to run, or wants a closed tour', () => {
    const twelve = { rows: 12, cols: 12 };
    expect(wordsFor(twelve, forecast({ ...twelve, strategy: 'dfs' }).board)).toMatch(
      /plain DFS in order 12345678.*about/,
    );
    const eight = { rows: 8, cols: 8, start: [4, 4], closed: true };
    expect(wordsFor(eight, search(eight).board)).toMatch(
      /“fewest exits first” in order 12345678 produces when it looks for a closed/,
    );
  });

  test('is none for a constructed tour, and on a large board is never more than it can prove', () => {
    const origin = (size) =>
      finish(originOf(size, buildTour({ ...size, start: [1, 1], closed: false }))).verdict;
    expect([
      origin({ rows: 12, cols: 20 }),
      origin({ rows: 31, cols: 6 }),
      origin({ rows: 101, cols: 6 }),
    ]).toEqual(['none', 'undetermined', 'undetermined']);
    expect(wordsFor({ rows: 40, cols: 40 }, search({ rows: 40, cols: 40 }).board)).toMatch(
      /“fewest exits first” in order 12345678/,
    );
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
