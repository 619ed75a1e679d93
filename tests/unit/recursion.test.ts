import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { gridOf } from '../../src/lib/engine/board/board.ts';
import { LINE_OF, runByLine, stepsOf } from '../../src/lib/course/recursion/run.ts';
import { programFor, visitLines } from '../../src/lib/course/recursion/source.ts';
import { search } from '../../src/lib/index.ts';
import { buildAll, RUNNABLE, TOOLS } from '../support/three-languages.ts';

const python = TOOLS.py;
const sourceOf = (language) => readFileSync(`content/line-by-line/visit.${language}`, 'utf8');

const CASES = [
  [3, 4, [1, 4], 'tour'],
  [4, 3, [4, 2], 'tour'],
  [1, 1, [1, 1], 'tour'],
  [3, 4, [2, 2], 'exhausted'],
  [3, 3, [2, 2], 'exhausted'],
];

describe.each(CASES)('%ix%i from %j', (rows, cols, start, outcome) => {
  const run = runByLine({ rows, cols }, start);
  const engine = search({ rows, cols, start, strategy: 'dfs' });

  test('has the engine’s counts and board', () => {
    const count = (...events) => stepsOf(run, events).length;
    expect(engine).toMatchObject({
      outcome,
      placements: count('place'),
      backtracks: count('undo'),
      checks: count('off', 'visited', 'free'),
      board: gridOf(run.size, run.states.at(-1).path),
    });
  });

  test.skipIf(!python)(
    'has the lines, variables and returned values of the Python program as it runs',
    () => {
      const input = programFor(sourceOf('py'), run);
      const traced = JSON.parse(
        execFileSync(python, ['tests/support/trace-lines.py'], { input, maxBuffer: 2 ** 24 }),
      );
      const ours = run.states.map(({ event, frames, popped, path }) => ({
        line: LINE_OF[event],
        frames: frames.map(({ row, col, number, k, target }) => ({ row, col, number, k, target })),
        returned: frames.at(-1).returned,
        found: popped?.returned ?? null,
        board: gridOf(run.size, path),
      }));
      // As text, which is far quicker to compare.
      const asText = (states) => states.map((state) => JSON.stringify(state));
      expect(asText(ours)).toEqual(asText(traced.states));
    },
  );
});

test.each(RUNNABLE)('the program in %s prints the engine’s tour', (language) => {
  const sources = CASES.map(([rows, cols, start]) =>
    programFor(sourceOf(language), { size: { rows, cols }, start }),
  );
  const printed = CASES.map(([rows, cols, start, outcome]) => {
    const { board } = search({ rows, cols, start, strategy: 'dfs' });
    const grid = board.map((row) => `${row.map((number) => String(number).padStart(4)).join('')}\n`);
    return outcome === 'tour' ? grid.join('') : 'No solution\n';
  });
  expect(buildAll(language, sources).map((program) => program(''))).toEqual(printed);
});

test('each line of the C and the Java says what the same line of the Python says', () => {
  const [c, java, py] = ['c', 'java', 'py'].map((language) =>
    visitLines(sourceOf(language)).flatMap(({ text, line }) => (line === null ? [] : [text])),
  );
  const bare = (line) =>
    line
      .replace('k in range(1, 9)', 'k = 1; k <= 8; k++')
      .replace(/r, c = (.*), (.*)/, 'r = $1, c = $2')
      .toLowerCase()
      .replace('true', '1')
      .replace('false', '0')
      .replace('not ', '!')
      .replace(/\b(boolean|int)\b|[\s(){;:,_]/g, '');
  for (const lines of [c, java]) expect(lines.slice(1).map(bare)).toEqual(py.slice(1).map(bare));
  expect(new Set(Object.values(LINE_OF))).toEqual(new Set(py.keys()));
});
