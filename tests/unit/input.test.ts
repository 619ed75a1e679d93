import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  DEFAULT_COMPARISON,
  readComparison,
  SHOWS,
  SPEEDS,
  VIEWS,
  writeComparison,
} from '../../src/lib/race/comparison.ts';
import { readOrder, readSize, readSquare, readWhole } from '../../src/lib/base/text/input.ts';
import { excerpt, refusalFrom } from '../../src/lib/base/text/refusal.ts';
import { wordRefusal } from '../../src/lib/base/text/words.ts';
import { anySettings } from '../support/arbitraries.ts';

const CHESS = { rows: 8, cols: 8 };

test.each(['8', '8x8', '8×8', '8*8', '8 X 8', '８ｘ８', ' 8＊8　'])('reads the board %j', (text) => {
  expect(readSize(text, 100)).toEqual(CHESS);
});

test.each(['', '0', '101', '8x', '8x101', '-8', '8.5', '8x8x8', 'eight', '1e1'])(
  'refuses the board %j',
  (text) => {
    expect(refusalFrom(() => readSize(text, 100))).toMatchObject({ field: 'board', value: text });
  },
);

test.each(['1,1', '(1, 1)', '1 1', 'a8', 'A8', '（１，１）', 'ａ８', '[1,1]', '1、1'])(
  'reads the square %j',
  (text) => {
    expect(readSquare(text, CHESS)).toEqual([1, 1]);
  },
);

test('chess names count ranks from the bottom, on up to 26 columns', () => {
  expect(readSquare('i1', { rows: 10, cols: 9 })).toEqual([10, 9]);
  expect(readSquare('z3', { rows: 3, cols: 26 })).toEqual([1, 26]);
  expect(refusalFrom(() => readSquare('a1', { rows: 3, cols: 27 }))).not.toBeNull();
});

test.each(['', '11', '9,1', '1,9', 'i1', 'a9', 'a0', '(1,1', '1,1,1', '-1,1'])(
  'refuses the square %j',
  (text) => {
    expect(refusalFrom(() => readSquare(text, CHESS)).expected.countedFromZero).toBe(false);
  },
);

test('a refusal names the field, the value and the range, and 0,0 gets a hint', () => {
  const refusal = refusalFrom(() => readSquare('0,0', { rows: 10, cols: 9 }));
  expect(wordRefusal(refusal, 'en')).toMatch(/“0,0” for start.*count from 1.*1 to 10.*1 to 9/);
  expect(wordRefusal(refusal, 'zh')).toMatch(/起点.*“0,0”.*从 1 数起.*1 到 10.*1 到 9/);
});

test('orders and whole numbers', () => {
  expect(['counterclockwise', '4 3 2 1 8 7 6 5', '４３２１８７６５'].map((text) => readOrder(text))).toEqual(
    new Array(3).fill('43218765'),
  );
  for (const text of ['1234567', '123456789', '11234567'])
    expect(refusalFrom(() => readOrder(text))).not.toBeNull();
  for (const text of ['1500000', '1,500,000', '1.5e6'])
    expect(readWhole(text, 1, 1e9, 'limit')).toBe(1_500_000);
  for (const text of ['', '1,5', '1.5', '0x10', '1e99']) {
    expect(refusalFrom(() => readWhole(text, 0, 1e9, 'limit'))).not.toBeNull();
  }
});

test('repeated text is short and holds no control characters', () => {
  expect(excerpt('\x1b[2J\n')).toBe('\\u{1b}[2J\\u{a}');
  expect(excerpt('x'.repeat(1e6))).toHaveLength(41);
});

describe('the compare address', () => {
  test('leaves defaults out', () => {
    // An empty query would open the page on its first backtrack.
    expect(writeComparison(DEFAULT_COMPARISON)).toBe('step=0');
    const query = 'board=8x8&start=1,1&order=43218765&left=dfs&right=warnsdorff&step=1200000';
    expect(writeComparison(readComparison(query).state)).toBe('board=8x8&order=43218765&step=1200000');
  });

  test('a lane’s own value beats the shared one, wherever it stands', () => {
    const { state } = readComparison('left.order=87654321&order=counterclockwise&right.prune&step=end');
    expect(state).toMatchObject({
      left: { order: '87654321', prune: false },
      right: { order: '43218765', prune: true },
      step: Infinity,
    });
  });

  test('opens what it can and reports the rest', () => {
    const { state, refusals } = readComparison(
      'board=6x7&start=0,0&right=magic&left.seed=x&stpe=2&utm_source=x&step=9',
    );
    expect(state).toMatchObject({
      left: { cols: 7, start: [1, 1] },
      right: { strategy: 'warnsdorff' },
      step: 9,
    });
    expect(refusals.map(({ field }) => field)).toEqual(['start', 'right', 'left.seed', 'stpe']);
  });

  test('holds any state', () => {
    const rest = fc.record({
      show: fc.constantFrom(...SHOWS),
      view: fc.constantFrom(null, ...VIEWS),
      speed: fc.constantFrom(...SPEEDS),
      look: fc.constantFrom('chess', 'xiangqi'),
      shade: fc.boolean(),
      inspect: fc.constantFrom('left', 'right'),
      skip: fc.constantFrom(null, 'left', 'right'),
      skipStep: fc.option(fc.nat()),
      step: fc.oneof(fc.nat(), fc.constant(Infinity)),
    });
    const spans = fc
      .tuple(fc.nat(1e9), fc.oneof(fc.nat(1e9), fc.constant(Infinity)))
      .map(([from, length]) => ({ from, to: from + length }));
    fc.assert(
      fc.property(anySettings(), anySettings(), rest, spans, (left, other, more, span) => {
        const state = {
          left,
          right: { ...other, rows: left.rows, cols: left.cols, holes: left.holes, start: left.start },
          ...more,
          span: more.view === 'whole' ? span : { from: 0, to: Infinity },
        };
        expect(readComparison(writeComparison(state))).toEqual({ state, refusals: [] });
      }),
    );
  });
});
