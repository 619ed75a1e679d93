import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { listingText } from '../../src/lib/race/inspectors/listing.ts';
import { EXAMPLES } from '../../src/lib/engine/slots/examples.ts';
import { PuzzleMachine } from '../../src/lib/engine/slots/machine.ts';
import { PATTERN_PUZZLES, patternFile } from '../../src/lib/course/pattern/pattern.ts';
import { patternText } from '../../src/lib/course/pattern/words.ts';
import { search } from '../../src/lib/index.ts';
import { readListing, readPattern } from '../../src/tooling/listings.ts';
import { cutPattern } from '../../src/tooling/pattern.ts';
import { anyPuzzleSearch } from '../support/any-puzzle.ts';
import { compileC89, everyPuzzle, readShort } from '../support/short-listings.ts';
import { requireProgram } from '../support/tools.js';

const cc = requireProgram(['cc', 'gcc', 'clang'], {
  skipped: 'the pattern’s listings',
  remedy: 'Install a C compiler.',
});

const upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);

function answerIn(output) {
  const numbers = output.match(/\d+/g).map(Number);
  const [placements, backtracks] = numbers.splice(-2);
  return { solution: output.startsWith('no solution\n') ? null : numbers, placements, backtracks };
}

function finished(puzzle, rule, limit = Infinity) {
  const machine = new PuzzleMachine({ puzzle, rule, limit });
  machine.advance(Infinity);
  return machine.frame([]);
}

function enginesAnswer(puzzle, rule) {
  const { outcome, path, placements, backtracks } = finished(puzzle, rule);
  const board = [...(puzzle.grid ?? '')].map(Number);
  for (const { slot, value } of path) board[slot] = value;
  return { solution: outcome === 'solved' ? board : null, placements, backtracks };
}

function expectRefusals(program, inputs) {
  for (const input of inputs)
    expect(() => program(input)).toThrow(expect.objectContaining({ status: 1, stdout: 'bad input\n' }));
}

describe.skipIf(!cc)('as strict C89, with the engine’s solution and counters', () => {
  test('knight.c is dfs', () => {
    const program = compileC89(cc, readShort('knight.c'));
    const fromEveryStart = (rows, cols) =>
      upTo(rows).flatMap((row) => upTo(cols).map((col) => [rows, cols, row, col]));
    const cases = [
      ...[fromEveryStart(1, 1), fromEveryStart(3, 3), fromEveryStart(3, 4), fromEveryStart(5, 4)].flat(),
      [5, 5, 1, 1],
      [6, 6, 1, 1],
    ];
    for (const [rows, cols, ...start] of cases) {
      const { outcome, board, placements, backtracks } = search({ rows, cols, start, strategy: 'dfs' });
      const solution = outcome === 'tour' ? board.flat() : null;
      expect(answerIn(program([rows, cols, ...start].join(' ')))).toEqual({
        solution,
        placements,
        backtracks,
      });
    }
    expectRefusals(program, ['', '5 x', '21 5 1 1', '5 5 0 1', '5 4 1 5']);
  });

  test.each([
    ['queens.c', 'plain', 20],
    ['fewest.c', 'fewest', 40],
  ])('%s follows the rule "%s", for 1 to %i queens', (file, rule, most) => {
    const program = compileC89(cc, readShort(file), '-O1');
    for (const n of upTo(most))
      expect(answerIn(program(`${n}`)), `${n}`).toEqual(enginesAnswer({ name: 'queens', n }, rule));
    expectRefusals(program, ['', 'x', '0', '41']);
  });

  test('sudoku.c is the plain search, and reads dots and borders', () => {
    const program = compileC89(cc, readShort('sudoku.c'), '-O1');
    const expectSame = (grid, input = grid) =>
      expect(answerIn(program(input))).toEqual(enginesAnswer({ name: 'sudoku', grid }, 'plain'));
    for (const grid of Object.values(EXAMPLES)) expectSame(grid);
    // Givens that conflict: in a row, a column and a box.
    for (const gap of [7, 71, 9]) expectSame(`5${'0'.repeat(gap)}5`.padEnd(81, '0'));
    expectSame(
      EXAMPLES.easy,
      EXAMPLES.easy.replaceAll('0', '.').replace(/(...)(...)(...)/g, '$1 | $2 | $3\n'),
    );
    const quick = anyPuzzleSearch.filter(
      ({ puzzle }) => puzzle.name === 'sudoku' && finished(puzzle, 'plain', 20_000).outcome !== 'limit',
    );
    fc.assert(
      fc.property(quick, ({ puzzle }) => void expectSame(puzzle.grid)),
      { numRuns: 30 },
    );
    expectRefusals(program, ['', EXAMPLES.easy.slice(1)]);
  });
});

const solveIn = (source) => /^int solve\([^]*?^\}\n/m.exec(source)[0];

test('the three files have the same solve, but for four runs of tagged lines', () => {
  const [knight, ...others] = PATTERN_PUZZLES.map((puzzle) =>
    solveIn(readShort(patternFile(puzzle))).replace(/^.* @(\w+) \*\/\n(?:.* @\1 \*\/\n)*/gm, '<$1>\n'),
  );
  expect(others).toEqual([knight, knight]);
  expect(knight.match(/<\w+>|\/\*.*/g).join(' ')).toBe(
    '<goal> <candidates> /* choose */ <change> /* explore */ /* undo */ <undo>',
  );
});

test.each(['en', 'zh'])(
  'in %s, the figure is each file’s solve, and explains only names in it',
  async (page) => {
    const parts = await readPattern(page);
    for (const [i, puzzle] of PATTERN_PUZZLES.entries()) {
      const shown = listingText({ lines: parts.flatMap((part) => part.line ?? part.fillings[i]) });
      const file = patternFile(puzzle);
      const whole =
        page === 'en'
          ? readShort(file).replace(/ \/\* @.*/g, '')
          : listingText(await readListing(page, file));
      expect(shown).toBe(solveIn(whole));
      const names = Object.keys(patternText[page].names[puzzle]).flatMap((list) => list.split(', '));
      expect(shown.match(/\w+/g)).toEqual(expect.arrayContaining(names));
    }
  },
);

test('programs that differ outside their blanks stop the build', () => {
  const line = (text, tag?) => ({ pieces: [[text, '']], tag });
  const first = [line('a'), line('b', 'goal')];
  expect(cutPattern([first, [line('a'), line('c', 'goal'), line('d', 'goal')]])).toHaveLength(2);
  for (const other of [[line('z'), line('b', 'goal')], [line('a'), line('b', 'undo')], [line('a')]])
    expect(() => cutPattern([first, other])).toThrow(/differ outside/);
});

test.skipIf(!cc)('prune.c has the tour and the counters of the engine’s pruning', () => {
  const program = compileC89(cc, readShort('prune.c'));
  const small = everyPuzzle().filter(({ rows, cols }) =>
    ['1x1', '2x3', '3x3', '3x4', '5x4', '3x7'].includes(`${rows}x${cols}`),
  );
  const quoted = [
    [8, 8, 1, 1],
    [6, 6, 1, 1],
    [5, 5, 1, 2],
  ].map(([rows, cols, ...start]) => ({ rows, cols, start }));
  for (const { rows, cols, start } of [...small, ...quoted]) {
    const { outcome, board, placements, backtracks, checks } = search({
      rows,
      cols,
      start,
      strategy: 'dfs',
      prune: true,
    });
    const numbers = program([rows, cols, ...start].join(' '))
      .match(/\d+/g)
      .map(Number);
    expect(numbers).toEqual([...(outcome === 'tour' ? board.flat() : []), placements, backtracks, checks]);
  }
});
