import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULTS } from '../../src/lib/engine/search/rules.ts';
import { ALL_STEPS } from '../../src/lib/engine/sketch/sketch.ts';
import { SLOT_SEARCH } from '../../src/lib/engine/slots/machine.ts';
import { choiceOf } from '../../src/lib/engine/slots/model.ts';
import { KNIGHT_SEARCH } from '../../src/lib/engine/timeline/knight.ts';
import { Timeline } from '../../src/lib/engine/timeline/timeline.ts';
import { finish } from '../../src/lib/engine/work.ts';
import { anyPuzzleSearch } from '../support/any-puzzle.ts';
import { anySettings, unseeded } from '../support/arbitraries.ts';
import { expectPicture } from '../support/bar-log.ts';
import { textbookPuzzle } from '../support/textbook-puzzles.ts';
import { textbook } from '../support/textbook.ts';

// So small that the checkpoints thin and the sketch coarsens many times.
const CHECKPOINTS = { interval: 3, count: 6, bytes: Infinity };
const TIGHT = { grain: 1, span: ALL_STEPS, budget: { bars: 40, columns: 16, entries: 400 } };

function knightLog(settings) {
  const paths = [[]];
  textbook(settings, (state) => {
    const path = [];
    state()
      .board.flat()
      .forEach((number, square) => number > 0 && (path[number - 1] = square));
    paths.push(path);
  });
  return paths;
}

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
