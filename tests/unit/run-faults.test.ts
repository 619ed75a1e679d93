// Each fault that students ship is planted in six programs, and must be led to with no added line.
//
// All of that takes minutes. So each fault is tried in both C programs, and in one of the other four that it fits.
// `PLANTED=all` tries every pair.

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { examine, judgementOf } from '../../src/lib/homework/run/board/examine.ts';
import { trialsFor } from '../../src/lib/homework/run/board/trial-inputs.ts';
import { runTrials } from '../../src/lib/homework/run/board/trials.ts';
import { wordRun } from '../../src/lib/homework/run/words/verdict.ts';
import { CAUSES } from '../../src/lib/homework/trace/misstep.ts';
import { judged, runProgram, workplace } from '../support/run-program.ts';

const PROGRAMS = ['recursion.c', 'stack.c', 'recursion.cpp', 'stack.cpp', 'recursion.py', 'stack.py'];
const sourceOf = (name) => readFileSync(`tests/data/run/${name}`, 'utf8');

const MARK = /board\[x\]\[y\] = (?:step|top|len)/;
const [EDGE, GOAL] = [/nx < 0/, /[=!]= n \* m/];
const INPUT = '5 5 1 1\n';

/** What to change, the cause, and the line to be led to. A fault is planted wherever its first change fits. */
const FAULTS = {
  'no undo': [[[/board\[x\]\[y\] = 0/, 'x = x']], 'no-undo', MARK],
  '== for =': [[[/board\[x\]\[y\] = 0/, 'board[x][y] == 0']], 'no-undo', /== 0;?$/],
  'a wrong entry': [[['1, 2, 2, 1, -1, -2, -2, -1', '1, 2, 2, 2, -1, -2, -2, -1']], 'move-table', /dy(?:\[8\])? =/],
  'an entry twice': [[['1, 2, 2, 1, -1, -2, -2, -1', '1, 2, 2, 1, 1, -2, -2, -1']], 'move-table repeats-move', /dy(?:\[8\])? =/],
  'seven moves': [[[/(?<=k < )8|8(?=\):)/, '7']], 'move-table', /for .*7/],
  'a tight edge': [[['ny >= m', 'ny >= m - 1']], 'bounds', EDGE],
  'an index of -1': [[['ny < 0', 'ny < -1']], 'bounds', EDGE],
  'break at a taken square': [[[/(?<=!= 0\)?:? )continue/, 'break']], 'gives-up', /return (?:0|False)|= top|= len/],
  'return in the loop': [[[/if \(?(search\(nx, ny, step \+ 1\))\)?:? return \w+/, 'return $1']], 'gives-up', /return search/],
  'a global counter': [[['int k;', ''], [/\n\n(?=int search|class)/, '\nint k;\n']], 'gives-up repeats-move', /for \(k = 0/],
  'the move is not saved': [[[/stack\[top\]\.k = k|stack\[-1\]\[2\] = k \+ 1/, 'x = x']], 'repeats-move', MARK],
  'the result is ignored': [[[/if \(?(search\(nx, ny, step \+ 1\))\)?:? return \w+/, '$1']], 'goal', /^\s*search\(nx/],
  'one square too few': [[[/(?<=[=!]= )n \* m/, 'n * m - 1']], 'goal', GOAL],
  'one square too many': [[[/(?<=[=!]= )n \* m/, 'n * m + 1']], 'goal', /search\(nx|= top|= len/],
  'the goal of another board': [[[/(?<=== )n \* m/, '64']], 'goal', /== 64/],
  'a global list of moves': [[['int k;', 'int k;\nfor (k = 0; k < 8; k++) list[k] = (k + step) % 8;'], ['dx[k], ny = y + dy[k]', 'dx[list[k]], ny = y + dy[list[k]]'], [/\n\n(?=int search|class)/, '\nint list[8];\n']], 'gives-up repeats-move no-undo', /dx\[list/],
  'a start marked 0': [[[/(?<=- 1, )1(?=\))/, '0'], ['step == n * m', 'step == n * m - 1']], 'revisit', MARK],
  'rows that are one list': [[['[[0] * m for _ in range(n)]', '[[0] * m] * n']], 'shared-rows', /\] \* m\] \* n/],
}; // prettier-ignore

const fits = ([[[from, to]]], name) => sourceOf(name).replace(from, to) !== sourceOf(name);

function isTried(fault, name) {
  const others = PROGRAMS.slice(2).filter((other) => fits(FAULTS[fault], other));
  const chosen = others[Object.keys(FAULTS).indexOf(fault) % others.length];
  return fits(FAULTS[fault], name) && (!!process.env.PLANTED || name.endsWith('.c') || name === chosen);
}

describe.each(PROGRAMS)('%s', (name) => {
  const right = sourceOf(name);

  test('is passed, here and in our other cases', async () => {
    const examination = await judged(await runProgram(right, INPUT));
    expect(examination.candidate.name).toBe('board');
    expect(examination.judged).toMatchObject({
      verdict: 'sound',
      placements: 41,
      doubt: null,
      size: { rows: 5 },
    });
    const trials = await runTrials(trialsFor(examination).slice(0, 4), examination, workplace);
    expect(trials).toMatchObject({ failure: null, foundTour: true });
    expect(trials.passed).toBe(4);
    expect(wordRun(examination, trials, 'C', 'en').tone).toBe('pass');
  });

  const planted = Object.entries(FAULTS).filter(([fault]) => isTried(fault, name));
  test.each(planted)('%s', async (fault, [changes, causes, line]) => {
    const source = changes.reduce((text, [from, to]) => text.replace(from, to), right);
    // A search that misses its goal goes through the whole tree, which is small on 4x5.
    const rows = causes === 'goal' ? 4 : 5;
    const run = await runProgram(source, `${rows} 5 1 1\n`, { effort: name.endsWith('.py') ? 0.5 : 0.1 });
    const choice = { candidate: run.candidates[0], size: { rows, cols: 5 } };
    expect(choice.candidate.name).toBe('board');
    let examination = await examine(run, choice, workplace);
    // An index of -1 may find something there that is not free, and then no wrong square is taken.
    if (fault === 'an index of -1' && !judgementOf(examination).fault)
      return expect(source.split('\n')[run.recording.warnings[0].line - 1]).toContain('board[nx][ny] != 0');
    // A fault that this start hides must show in one of our cases.
    if (!judgementOf(examination).fault)
      examination =
        (await runTrials(trialsFor(examination), examination, workplace)).failure?.examination ?? examination;
    expect(causes.split(' ')).toContain(CAUSES[judgementOf(examination).fault?.sign]);
    expect(source.split('\n')[examination.lead.clue.line - 1]).toMatch(line);
    expect(source.split('\n')[examination.lead.markLine - 1]).toMatch(MARK);
  });
});
