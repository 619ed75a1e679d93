import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULTS } from '../../src/lib/engine/search/rules.ts';
import { ALL_STEPS } from '../../src/lib/engine/sketch/sketch.ts';
import { SLOT_SEARCH } from '../../src/lib/engine/slots/machine.ts';
import { choiceOf } from '../../src/lib/engine/slots/model.ts';
import { KNIGHT_SEARCH } from '../../src/lib/engine/timeline/knight.ts';
import { Timeline } from '../../src/lib/engine/timeline/timeline.ts';
import { finish } from '../../src/lib/engine/work.ts';
import { readComparison, writeComparison } from '../../src/lib/race/comparison.ts';
import { readRace, writeRace } from '../../src/lib/race/slots/address.ts';
import { costOf, fateOf, pathTo } from '../../src/lib/race/whole/lane.ts';
import { flightBetween, rangeOf, totalOf } from '../../src/lib/race/whole/range.ts';
import { rowEdges, rowShapeOf } from '../../src/lib/race/whole/rows.ts';
import { percent, Sentences } from '../../src/lib/race/whole/sentences.ts';
import { anyPuzzleSearch } from '../support/any-puzzle.ts';
import { anySettings, unseeded } from '../support/arbitraries.ts';
import { expectPicture, knightLog } from '../support/bar-log.ts';
import { textbookPuzzle } from '../support/textbook-puzzles.ts';

// So small that the checkpoints thin and the sketch coarsens many times.
const CHECKPOINTS = { interval: 3, count: 6, bytes: Infinity };
const TIGHT = { grain: 1, span: ALL_STEPS, budget: { bars: 40, columns: 16, entries: 400 } };

function puzzleLog(settings) {
  const paths = [[]];
  let before = [...(settings.puzzle.grid ?? '0'.repeat(settings.puzzle.n))].map(Number);
  textbookPuzzle(settings, ({ board }) => {
    const slot = board.findIndex((value, i) => value !== before[i]);
    paths.push(board[slot] ? [...paths.at(-1), choiceOf(slot, board[slot])] : paths.at(-1).slice(0, -1));
    before = board;
  });
  return paths;
}

const share = fc.integer({ min: 0, max: 1100 }).map((thousandths) => thousandths / 1000);
const anyLooks = fc.array(
  fc.record({ explored: share, a: share, b: share, columns: fc.constantFrom(1, 7, 50, 300, 5000) }),
  { minLength: 4, maxLength: 4 },
);

/** Looks at the search as it is explored further and further. A span may reach past what is known. */
function expectPictures(timeline, paths, looks) {
  for (const { explored, a, b, columns } of looks.toSorted((x, y) => x.explored - y.explored)) {
    const last = Math.round(1.3 * explored * paths.length);
    timeline.explore(last);
    const known = paths.slice(0, last + 1);
    const [from, to] = [Math.min(a, b), Math.max(a, b)].map((end) => Math.floor(end * known.length));
    const request = { from, to, columns };
    const sharp = finish(timeline.sharpPicture(request));
    expectPicture(sharp, request, known);
    if (from < known.length) expect(sharp.grain).toBeLessThan(Math.max(2, (2 * (to - from + 1)) / columns));
    expectPicture(timeline.roughPicture(request), request, known);
  }
}

test('the bars and shading of any span of a knight’s search are those of the textbook’s log', () => {
  const settings = anySettings({ ...unseeded, limit: fc.constantFrom(1, 30, 600, 1500) });
  fc.assert(
    fc.property(settings, anyLooks, (drawn, looks) =>
      expectPictures(new Timeline(KNIGHT_SEARCH, drawn, CHECKPOINTS, TIGHT), knightLog(drawn), looks),
    ),
  );
});

test('so are those of queens and Sudoku', () => {
  fc.assert(
    fc.property(anyPuzzleSearch, anyLooks, (drawn, looks) =>
      expectPictures(new Timeline(SLOT_SEARCH, drawn, CHECKPOINTS, TIGHT), puzzleLog(drawn), looks),
    ),
    { numRuns: 40 },
  );
});

const SIX = { ...DEFAULTS, rows: 6, cols: 6, strategy: 'dfs' };

test('so are those of a search that runs flat out, with the usual budgets', () => {
  const paths = knightLog(SIX);
  fc.assert(
    fc.property(anyLooks, (looks) => expectPictures(new Timeline(KNIGHT_SEARCH, SIX), paths, looks)),
    { numRuns: 8 },
  );
});

test('a picture is not disturbed by exploring and seeking while it is made', () => {
  const timeline = new Timeline(KNIGHT_SEARCH, SIX, CHECKPOINTS, TIGHT);
  timeline.explore(900);
  const request = { from: 500, to: 1000, columns: 300 };
  const work = timeline.sharpPicture(request);
  expect(work.next().done).toBe(false);
  timeline.explore(Infinity);
  timeline.frameAt(5000);
  expectPicture(finish(work), request, knightLog(SIX).slice(0, 901));
});

test('each bar of any span gives its path and its cost, and the rows fill their height in order', () => {
  const paths = knightLog(SIX);
  const timeline = new Timeline(KNIGHT_SEARCH, SIX);
  timeline.explore(Infinity);
  fc.assert(
    fc.property(
      fc.nat(paths.length),
      fc.nat(3000),
      fc.integer({ min: 40, max: 700 }),
      (from, steps, height) => {
        const span = { from, to: from + steps };
        const picture = finish(timeline.sharpPicture({ ...span, columns: 40 }));
        for (const bar of picture.bars) {
          expect(pathTo(bar, picture)).toEqual(paths[bar.placed]);
          if (bar.lifted === Infinity) continue;
          const lifts = paths
            .slice(bar.placed, bar.lifted)
            .filter((path, i) => paths[bar.placed + i + 1].length < path.length);
          expect(costOf(bar)).toBe(lifts.length);
        }
        const edges = rowEdges(rowShapeOf(picture, span, 36, true), 36, height, 20);
        expect([edges[0], edges[36]]).toEqual([0, expect.closeTo(height)]);
        expect(edges.every((edge, level) => level === 0 || edge > edges[level - 1])).toBe(true);
      },
    ),
    { numRuns: 40 },
  );
});

test.each([
  ['solved', 57, 'kept'],
  ['solved', 40, 'unknown'],
  ['stuck', 57, 'stuck'],
  [null, 57, 'unknown'],
])('in a search that is %s at step 57, a bar that stands at step %d is %s', (ending, explored, fate) => {
  expect(fateOf({ lifted: Infinity }, { explored }, { steps: 57, ending })).toBe(fate);
});

function told(settings, from = 0, to = Infinity) {
  const timeline = new Timeline(KNIGHT_SEARCH, { ...DEFAULTS, strategy: 'dfs', ...settings });
  timeline.explore(Infinity);
  const { steps, found, outcome } = timeline.progress;
  const ending = { tour: 'solved', stuck: 'stuck', exhausted: 'exhausted' }[outcome] ?? null;
  const span = { from, to: Math.min(to, steps) };
  const picture = finish(timeline.sharpPicture({ ...span, columns: 500 }));
  const lane = { name: 'It', steps, found, ending, nameOf: () => 'X' };
  return new Sentences('en', 'tour').alternative(picture, lane, span);
}

test.each([
  [
    { rows: 8, cols: 8, start: [6, 5], strategy: 'greedy' },
    [],
    'It: no solution found, 60 steps, 0 backtracks.',
  ],
  [{ rows: 5, cols: 5, tour: 400 }, [], 'It: 304 solutions found, 3,470,158 steps'],
  [{ rows: 5, cols: 5, limit: 9 }, [], 'It: 9 steps, 0 backtracks so far.'],
  [{ rows: 8, cols: 8 }, [0, 160], '3,242,001 backtracks. Squares 1 to 37: in the tour. Square 38 at X'],
  [{ rows: 8, cols: 8 }, [0, 30], 'Squares 1 to 30: in the tour.'],
  [{ rows: 8, cols: 8 }, [], 'Squares 38 to 64: in the tour, placed from step 6,368,740 to 6,484,066.'],
  [
    {
      rows: 6,
      cols: 6,
      start: [2, 2],
      holes: [
        [1, 2],
        [6, 6],
      ],
    },
    [],
    'Squares 1 to 17: in the tour. Square 18 at X',
  ],
])('the picture of %j, in %j, is told with “%s”', (settings, span, words) => {
  expect(told(settings, ...span)).toContain(words);
});

test('only all of a run is 100% of it, and no part of it is 0%', () => {
  expect([1, 0.9999, 0.468, 0.074, 1e-7].map(percent)).toEqual(['100%', '>99%', '47%', '7.4%', '<0.1%']);
});

test('a span past the end shows the last steps, unless the search may yet get there', () => {
  const asked = { from: 500, to: 599 };
  const shown = (ending) => rangeOf(asked, totalOf([{ steps: 99, ending }], asked));
  expect([shown('solved'), shown(null)]).toEqual([
    [76, 100],
    [500, 600],
  ]);
});

test('a flight arrives exactly, between any two scales', () => {
  const range = fc
    .tuple(fc.nat(2e9), fc.constantFrom(1, 24, 1e5, 2e9))
    .map(([left, width]) => [left, left + width]);
  fc.assert(
    fc.property(range, range, (a, b) => {
      const { at } = flightBetween(a, b);
      expect([...at(0), ...at(1)]).toEqual([...a, ...b].map((end) => expect.closeTo(end, 2)));
      expect(at(0.5)[1]).toBeGreaterThan(at(0.5)[0]);
    }),
  );
});

test('the address holds the span, and only for this view', () => {
  const query = 'board=8x8&view=whole&from=3000000&to=3040000';
  const { state, refusals } = readComparison(query);
  expect([state.span, refusals, writeComparison(state)]).toEqual([{ from: 3e6, to: 3_040_000 }, [], query]);
  expect(writeComparison({ ...state, view: 'tree' })).toBe('board=8x8&view=tree');
  const queens = 'puzzle=queens&n=8&view=whole&from=5';
  expect(writeRace(readRace(queens).state)).toBe(queens);
});

test.each([
  ['view=whole&from=singlemessage', ALL_STEPS, []],
  ['from=7', ALL_STEPS, []],
  ['view=whole&from=-1', ALL_STEPS, ['from']],
  ['view=whole&from=9&to=8', { from: 9, to: Infinity }, ['to']],
  ['view=whole&from=9&to=end', { from: 9, to: Infinity }, []],
])('%s', (query, span, refused) => {
  const { state, refusals } = readComparison(query);
  expect([state.span, refusals.map(({ field }) => field)]).toEqual([span, refused]);
});
