import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { coordinatesOf } from '../../src/lib/engine/board/board.ts';
import { findRoute } from '../../src/lib/engine/forecast/route.ts';
import { Machine } from '../../src/lib/engine/search/machine.ts';
import { reasonAgainst } from '../../src/lib/engine/solve/verdict.ts';
import { finish } from '../../src/lib/engine/work.ts';
import { filmsOf, replayOf, stillOf } from '../../src/lib/homework/trace/film.ts';
import { judgeTrace } from '../../src/lib/homework/trace/judgement.ts';
import { MOST_LINES, tracingLine } from '../../src/lib/homework/trace/lines.ts';
import { wordAfterTrace } from '../../src/lib/homework/page/words/tracing.ts';
import { wordTrace } from '../../src/lib/homework/trace/words/trace.ts';
import { checkTrace, InputError } from '../../src/lib/index.ts';
import { anyOrder, anySettings } from '../support/arbitraries.ts';
import { run } from '../support/command.ts';
import { QUICK_JVM } from '../support/listings.js';
import { compilePlanted } from '../support/planted.ts';
import { requireProgram } from '../support/tools.js';

const FIVE = { rows: 5, cols: 5, start: [1, 1] };
const caseOf = ({ rows, cols, holes, start, closed }) => ({ rows, cols, holes, start, closed });
const need = (...names) =>
  requireProgram(names, { skipped: 'traces of real programs', remedy: `Install ${names[0]}.` });
const lineOf = (size, level, square, origin = 1) =>
  `@ ${level + 1} ${coordinatesOf(size, square)
    .map((line) => line - 1 + origin)
    .join(' ')}\n`;

describe('a correct search is never accused', () => {
  test('whatever its strategy, order, ties and pruning', () => {
    const backtracking = fc.constantFrom('dfs', 'dfs', 'warnsdorff', 'static', 'reverse');
    fc.assert(
      fc.property(anySettings({ strategy: backtracking }), fc.constantFrom(0, 1), (settings, origin) => {
        const machine = new Machine(settings);
        let text = '';
        while (machine.outcome === null) {
          machine.advance(1);
          const { placed, depth } = machine.state;
          if (placed) text += lineOf(settings, depth - 1, machine.squares[depth - 1], origin);
        }
        const ended = machine.outcome !== 'limit';
        const { verdict, placements, strategy, order } = checkTrace(text, { ...caseOf(settings), ended });
        expect(ended ? ['sound'] : ['unfinished', 'sound']).toContain(verdict);
        expect(placements).toBe(machine.state.placements);
        if (settings.tieBreak !== 'first' || placements < 30) return;
        expect([strategy ?? settings.strategy, order ?? settings.order]).toEqual([
          settings.strategy,
          settings.order,
        ]);
      }),
      { numRuns: 200 },
    );
  });

  test('even if it prunes every dead branch at its first square', () => {
    fc.assert(
      fc.property(anySettings({ strategy: fc.constant('dfs'), closed: fc.constant(false) }), (rules) => {
        const { tour, dead } = finish(findRoute(rules));
        fc.pre(tour.length > 0);
        const text = tour.flatMap((square, level) =>
          [...dead.filter((move) => move.level === level), { square }].map((move) =>
            lineOf(rules, level, move.square),
          ),
        );
        expect(checkTrace(text.join(''), { ...caseOf(rules), ended: true }).verdict).toBe('sound');
      }),
      { numRuns: 40 },
    );
  });
});

const cc = need('cc', 'gcc', 'clang');

describe.skipIf(!cc)('a compiled program', () => {
  const planted = cc && compilePlanted(cc);
  afterAll(() => planted.remove());
  const judge = (trial, ...names) =>
    checkTrace(planted.run(trial, ...names), { ...caseOf(trial), ended: true });
  const anyTrial = fc
    .record({
      size: fc.constantFrom([4, 5], [5, 5], [5, 6], [6, 6], [8, 8]),
      square: fc.nat(479),
      order: anyOrder,
      origin: fc.constantFrom(0, 1),
    })
    .map(({ size: [rows, cols], square, ...rest }) => ({
      rows,
      cols,
      start: coordinatesOf({ rows, cols }, square % (rows * cols)),
      ...rest,
    }));
  const solvable = anyTrial.filter((trial) => !reasonAgainst(trial));

  test.each([
    'shuffle prune look-first',
    'all',
    'from-zero',
    'line-above-test',
    'line-in-loop',
    'line-on-return',
    'line-on-leaving',
    'two-marks line-on-leaving',
  ])('with the habit %s is not faulty', (habits) => {
    fc.assert(
      fc.property(anyTrial, fc.constantFrom('dfs', 'warnsdorff', 'static'), (trial, strategy) => {
        expect(judge(trial, strategy, ...habits.split(' ')).verdict).not.toBe('faulty');
      }),
      { numRuns: 12 },
    );
  });

  test.each([
    ['no-undo', 'no-undo'],
    ['count-rises', 'no-undo'],
    ['wrap', 'bounds'],
    ['wrap prints-wrapped', 'bounds'],
    ['loose-edge', 'bounds'],
    ['tight-edge', 'bounds'],
    ['zero-start', 'revisit'],
    ['late-mark', 'revisit'],
    ['first-block', 'gives-up'],
    ['return-in-loop', 'gives-up'],
    ['shared', 'gives-up'],
    ['shared-rows', 'shared-rows'],
    ['retry', 'repeats-move'],
    ['bad-entry', 'move-table'],
    ['seven-moves', 'move-table'],
    ['off-by-one', 'goal'],
  ])('with %s planted shows %s, and not before it parts from the correct one', (fault, cause) => {
    let shown = 0;
    fc.assert(
      fc.property(solvable, (trial) => {
        const [faulty, right] = [fault.split(' '), []].map((names) =>
          planted.run(trial, ...names).split('\n'),
        );
        const result = checkTrace(faulty.join('\n'), { ...caseOf(trial), ended: true });
        // A fault may lie beyond the last line, or do no harm from this start.
        if (faulty.at(-2) !== 'No solution.' && result.verdict !== 'faulty') return;
        shown++;
        expect(result.cause).toBe(cause);
        expect(result.line).toBeGreaterThanOrEqual(faulty.findIndex((line, i) => line !== right[i]));
      }),
      { numRuns: 15 },
    );
    expect(shown).toBeGreaterThan(1);
  });

  test('shows its strategy and order, where only one fits', () => {
    expect(judge(FIVE)).toEqual({ verdict: 'sound', placements: 41, strategy: 'dfs', order: '12345678' });
    expect(judge({ ...FIVE, rows: 6, cols: 6 }, 'static')).toEqual({
      verdict: 'sound',
      placements: 47,
      strategy: 'static',
    });
    expect(judge({ ...FIVE, order: '43218765' })).toMatchObject({
      verdict: 'unfinished',
      placements: MOST_LINES,
      order: '43218765',
    });
  });

  test('that goes on past a full board is faulty only if it then says that there is none', () => {
    const small = { rows: 3, cols: 4, start: [1, 1] };
    expect(judge(small, 'one-too-many')).toMatchObject({ verdict: 'faulty', cause: 'goal' });
    expect(judge(small, 'result-ignored')).toMatchObject({ verdict: 'faulty', cause: 'goal' });
    expect(judge(small, 'all')).toMatchObject({ verdict: 'sound', doubt: { cause: 'goal' } });
    expect(judge({ ...small, closed: true }, 'closed')).toMatchObject({ verdict: 'sound' });
  });

  test('that is right by luck gets a doubt, and no accusation', () => {
    expect(judge({ ...FIVE, start: [1, 2] }, 'no-undo')).toMatchObject({
      verdict: 'sound',
      doubt: { cause: 'no-undo' },
    });
  });

  test('is told what happened, beside what a correct search does', () => {
    const judged = finish(judgeTrace(planted.run(FIVE, 'no-undo'), { ...FIVE, ended: true }));
    expect(wordTrace(judged, 'en').finding[0]).toBe(
      'Back on (5,2), your program never tried (3,1). That square was used earlier, and seems not to have been cleared.',
    );
    const { yours, correct } = filmsOf(replayOf(judged));
    expect(stillOf(yours, Infinity).recent[0]).toMatchObject({ kind: 'lift', square: 21 });
    expect(stillOf(correct, Infinity).path.slice(-2)).toEqual([21, 10]);
  });

  test('whose trace stops short is told where to look', () => {
    const after = (text) => wordAfterTrace(finish(judgeTrace(text, { rows: 5, cols: 5 })), 'en').join();
    expect(after(planted.run(FIVE))).toBe('');
    expect(after('@ 1 0 0\n@ 2 1 2\n')).toContain('The trace ends on (2,3)');
    expect(after('@ 1 0 0\n@ cut\n')).toContain('On 3×4');
  });
});

describe.concurrent('the tracing line prints, and stops the program, in', () => {
  const NAMES = ['i + 1', 'i % 3', '7'];
  const PROGRAMS = {
    'C++': [
      't.cpp',
      'c++',
      '#include <cstdlib>\n#include <iostream>\nint main() { for (int i = 0;; i++) {\nLINE\n} }',
    ],
    Java: [
      'T.java',
      'java',
      'class T { public static void main(String[] a) { for (int i = 0;; i++) {\nLINE\n} } }',
    ],
    Python: ['t.py', 'python3', 'def mark(i):\n    LINE\n\nfor i in range(9999):\n    mark(i)\n'],
    JavaScript: ['t.mjs', process.execPath, 'for (let i = 0; ; i++) {\nLINE\n}'],
  };
  test.for(Object.entries(PROGRAMS))('%s', ([language, [file, tool, source]], { skip }) => {
    let command = [need(tool) ?? skip(), ...(language === 'Java' ? QUICK_JVM : [])];
    const folder = mkdtempSync(join(tmpdir(), 'knights-tour-line-'));
    writeFileSync(join(folder, file), source.replace('LINE', tracingLine(language, NAMES)));
    command.push(join(folder, file));
    if (language === 'C++') {
      execFileSync(command[0], [command[1], '-o', join(folder, 't.exe')]);
      command = [join(folder, 't.exe')];
    }
    const lines = spawnSync(command[0], command.slice(1), { encoding: 'utf8' })
      .stdout.trimEnd()
      .split(/\r?\n/);
    rmSync(folder, { recursive: true });
    expect([lines.length, lines[4], lines.at(-1)]).toEqual([MOST_LINES + 1, '@ 5 1 7', '@ cut']);
  });
});

test('a trace that contradicts the printed tour blames the line or the board, and not the search', () => {
  const small = { rows: 3, cols: 4, ended: true };
  const board = '1 4 7 10\n12 9 2 5\n3 6 11 8\n';
  const lines = [0, 6, 8, 1, 7, 9, 2, 11, 5, 3, 10, 4].map((square, level) => lineOf(small, level, square));
  expect(checkTrace(lines.slice(0, -1).join('') + board, small).verdict).toBe('sound');
  expect(checkTrace(lines.slice(0, -1).join(''), small).cause).toBe('goal');
  expect(() => checkTrace(lines[0] + board, small)).toThrow('look at the added line');
  expect(() => checkTrace('@ 1 1 1\n@ 2 1 1', small)).toThrow('stays on its square');
  expect(() => checkTrace(lines.join('') + board, { rows: 8, cols: 8 })).toThrow('a tour of 3×4');
});

test('a text with no trace, or without its beginning, is refused with the reason', () => {
  expect(() => checkTrace('No solution', FIVE)).toThrow(/no line of the form/);
  expect(() => checkTrace('@ 17 2 3', FIVE)).toThrow(/move number 17/);
  expect(() => checkTrace('@ 1 1 1', { rows: 0, cols: 5 })).toThrow(InputError);
});

test('the command prints what the library returns, and fails only on a fault', async () => {
  const text = readFileSync('tests/data/traces/never-clears.txt', 'utf8');
  const folder = mkdtempSync(join(tmpdir(), 'knights-tour-trace-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 't.txt'), Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
  const [faulty, short, bare] = await Promise.all([
    run(['trace', join(folder, 't.txt'), '--board', '5', '--ended', '--json']),
    run('trace --board 5x5 --lang zh', { input: text.slice(0, 40) }),
    run('trace', { input: text }),
  ]);
  expect([faulty.status, JSON.parse(faulty.stdout)]).toEqual([1, checkTrace(text, { ...FIVE, ended: true })]);
  expect(short).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('到目前为止都正确'),
    stderr: expect.stringContaining('--ended'),
  });
  expect(bare).toMatchObject({ status: 2, stderr: expect.stringContaining('--board') });
});
