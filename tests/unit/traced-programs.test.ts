import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { reasonAgainst } from '../../src/lib/engine/solve/verdict.ts';
import { finish } from '../../src/lib/engine/work.ts';
import { judgeTrace } from '../../src/lib/homework/trace/judgement.ts';
import { CAUSES } from '../../src/lib/homework/trace/misstep.ts';
import { judgeMarks } from '../../src/lib/homework/trace/verdict.ts';
import { isShownCorrect, wordTrace } from '../../src/lib/homework/trace/words/trace.ts';
import { checkTrace } from '../../src/lib/index.ts';
import { anyProgram, FAULTS, LINES, runProgram } from '../support/traced-programs.ts';

const [SMALL, FIVE] = [
  { rows: 3, cols: 4 },
  { rows: 5, cols: 5 },
];
const PLAIN = {
  puzzle: { ...FIVE, start: [1, 1] },
  order: '12345678',
  sort: 'none',
  pruning: 'none',
  wants: 'one',
  origin: 0,
  first: 1,
  prompt: '',
  chatter: '',
  shows: 'board',
  none: 'No solution.',
  after: '',
};
const on = (rows, cols, start = [1, 1]) => ({ puzzle: { rows, cols, start } });
const printedBy = (change, line, fault) => runProgram({ ...PLAIN, ...change }, line, fault).text;
const saved = (name) => readFileSync(`tests/data/traces/${name}.txt`, 'utf8');
const said = (text, question) =>
  Object.values(wordTrace(finish(judgeTrace(text, question)), 'en'))
    .flat()
    .join(' ');

describe('generated programs', () => {
  const judge = ({ puzzle: { rows, cols } }, { text, ended }) =>
    finish(judgeTrace(text, { rows, cols, ended }));
  const sample = (arbitrary, seed) => fc.sample(arbitrary, { numRuns: 10, seed, unbiased: true });

  test.each(LINES)('a right one is not accused, with its line %s', (line) => {
    for (const program of sample(anyProgram, LINES.indexOf(line))) {
      const judged = judge(program, runProgram(program, line));
      expect(judged.verdict, JSON.stringify(program)).not.toBe('faulty');
      if (line === 'as-told' || line === 'two-arrays') expect(judged).toHaveProperty('steps');
    }
  });

  test('a fault that shows is never called correct, and is mostly told its cause', () => {
    const solvable = anyProgram.filter(({ puzzle }) => !reasonAgainst(puzzle));
    let [shown, told] = [0, 0];
    for (const [seed, [fault, cause]] of Object.entries(FAULTS).entries()) {
      for (const [index, each] of sample(solvable, seed).entries()) {
        const program = fault === 'zero-start' ? { ...each, first: 0 } : each;
        const line = index % 2 === 0 ? 'as-told' : 'two-arrays';
        const run = runProgram(program, line, fault);
        if (run.text === runProgram(program, line).text) continue;
        const judged = finish(judgeTrace(run.text, { ...program.puzzle, ended: run.ended }));
        shown++;
        if (!('steps' in judged)) continue;
        expect(isShownCorrect(judged), `${fault} ${JSON.stringify(program)}`).toBe(false);
        if (cause.split(' ').includes(CAUSES[(judged.fault ?? judged.doubt)?.sign])) told++;
      }
    }
    expect(shown).toBeGreaterThan(150);
    expect(told / shown).toBeGreaterThan(0.8);
  }, 180_000);
});

test.each([
  ['two-marks', { rows: 4, cols: 3, ended: true }, { verdict: 'sound', placements: 62 }, 'search is correct'],
  ['start-and-next-both-1', FIVE, { verdict: 'unfinished' }, 'a slip in the added line'],
  ['result-ignored', { ...SMALL, ended: true }, { cause: 'goal' }, 'and yet says that there is no tour'],
  ['last-square-never-marked', { ...SMALL, ended: true }, { cause: 'goal' }, 'only (2,1) was left'],
  ['late-mark-no-undo', { ...FIVE, ended: true }, { cause: 'no-undo' }, 'have been cleared'],
  ['no-move-chosen', { ...FIVE, ended: true }, { cause: 'no-move' }, 'the knight stays on (1,1)'],
  ['start-in-margin', FIVE, { cause: 'bounds', line: 1 }, 'its start lies in that margin'],
  [
    'hangs-at-dead-end',
    FIVE,
    { verdict: 'unfinished' },
    'dead end (3,1), and your program has never gone back',
  ],
])('%s.txt', (name, question, result, words) => {
  expect(checkTrace(saved(name), question)).toMatchObject(result);
  expect(said(saved(name), question)).toContain(words);
});

describe('a report says what the trace has not shown', () => {
  test('of a search that never went back', () => {
    const text = printedBy({ sort: 'exits' }, 'as-told', 'no-undo');
    expect(checkTrace(text, FIVE)).toMatchObject({ verdict: 'sound', unshown: ['going-back'] });
    expect(said(text, FIVE)).not.toContain('correct');
  });

  test('of one that never filled the board, with a case in which it would', () => {
    const order = '43218765';
    const words = said(printedBy({ order }, 'as-told', 'one-too-many'), FIVE);
    expect(words).toContain('the test for the last square was never passed');
    const [, row, column] = /trace 5×5 from \((\d),(\d)\)/.exec(words);
    const there = printedBy({ order, ...on(5, 5, [+row, +column]) }, 'as-told', 'one-too-many');
    expect(checkTrace(there, FIVE).doubt.cause).toBe('goal');
  });

  test('of one whose answer is in words that we do not know, or is an emptied board', () => {
    for (const answer of ['Schade.', '0 0 0 0\n0 0 0 0\n0 0 0 0']) {
      const words = said(saved('result-ignored').replace('No solution', answer), SMALL);
      expect(words).toMatch(/^It finds a tour.*does not show that it reports one/);
    }
  });

  test('of one that starts on the wrong colour', () => {
    expect(said(printedBy(on(5, 5, [1, 2])), FIVE)).toContain('no tour from this start');
  });

  test('of one that crashed, and so did not give up', () => {
    const text = '@ 1 1 1\n@ 2 2 3\nTraceback (most recent call last):\nRecursionError\n';
    expect(checkTrace(text, { ...FIVE, ended: true })).toMatchObject({
      verdict: 'unfinished',
      unshown: ['going-back', 'last-square'],
    });
  });
});

describe('where two readings compete, nobody is accused', () => {
  const ended = { ...SMALL, ended: true };

  test('the column first, or rows and columns swapped', () => {
    const text = printedBy({ ...on(3, 4), columnFirst: true, shows: 'words' });
    expect(checkTrace(text, ended)).toMatchObject({ verdict: 'sound', doubt: { cause: 'bounds' } });
    expect(checkTrace(text, { ...ended, columnFirst: true }).doubt).toBeUndefined();
    expect(checkTrace(text, { ...ended, columnFirst: false }).cause).toBe('bounds');
    expect(checkTrace(printedBy({ ...on(3, 4), columnFirst: true }), ended).doubt).toBeUndefined();
  });

  test('a last square that is counted and not marked, or a goal that comes too soon', () => {
    const text = printedBy({ ...on(3, 4), shows: 'words' }, 'below-goal');
    expect(checkTrace(text, ended)).toMatchObject({ verdict: 'sound', doubt: { cause: 'goal' } });
    expect(checkTrace(text.replace('Found one!', 'No solution'), ended).cause).toBe('goal');
  });

  test('a search of another board, or a wrong test for the edge', () => {
    expect(() => checkTrace(printedBy(on(8, 8)), FIVE)).toThrow('a search of 8×8');
    expect(() => checkTrace(printedBy({ order: '43218765' }), { rows: 8, cols: 8 })).toThrow(
      'a search of 5×5',
    );
  });

  test('a trace that breaks off as it first leaves a square', () => {
    const text = `${saved('hangs-at-dead-end')}@ 23 2 0\n`;
    expect(checkTrace(text, FIVE)).toMatchObject({ verdict: 'unfinished', doubt: { cause: 'gives-up' } });
  });

  test('another start than the given one', () => {
    expect(checkTrace(printedBy({}), { ...FIVE, start: [3, 3] }).doubt).toEqual({ line: 1, cause: 'start' });
  });

  test('a closed search, if a prompt says so', () => {
    const text = printedBy(on(3, 4), 'as-told', 'one-too-many');
    expect(checkTrace(text, ended).cause).toBe('goal');
    expect(checkTrace(`Looking for a closed tour\n${text}`, ended).verdict).toBe('sound');
  });

  test('a mark for the move that closes a tour', () => {
    const ring = '1 1,2 3,3 1,1 2,3 3,2 1,1 3,3 2,1 1'
      .split(',')
      .map((square, i) => `@ ${i + 1} ${square}\n`);
    expect(checkTrace(ring.join(''), { rows: 3, cols: 3, holes: [[2, 2]] }).verdict).toBe('sound');
  });

  test('a search that starts afresh until it succeeds', () => {
    const tries = [printedBy({ none: '' }, 'as-told', 'return-in-loop'), printedBy({ sort: 'exits' })];
    expect(checkTrace(tries.join(''), FIVE).verdict).toBe('sound');
    expect(said(tries.join(''), FIVE)).toMatch(/^We followed 2 searches.* 1 stopped at the first dead end/);
    // Plain search can do no better on another try.
    expect(checkTrace(tries[0] + tries[0], { ...FIVE, ended: true }).doubt.cause).toBe('gives-up');
  });

  test('a search from each of several starts, or on several boards', () => {
    const ended = { ...SMALL, ended: true };
    const from = (line, fault) => [1, 2].map((row) => printedBy(on(3, 4, [row, row]), line, fault)).join('');
    expect(said(from(), ended)).toMatch(
      /^We followed 2 searches.* the first on \(1,1\).* 1 of them reach a tour/,
    );
    expect(said(from('no-start'), ended)).toMatch(/^It seems to search more than once/);
    // From the first start it never has to go back, so only the second shows this.
    expect(said(from('as-told', 'no-undo'), ended)).toMatch(
      /^Nothing is proved wrong.* used earlier, and seems not to have been cleared/,
    );
    expect(checkTrace(printedBy({}, 'as-told', 'no-undo').repeat(2), FIVE).cause).toBe('no-undo');
    const boards = [printedBy({}), printedBy(on(3, 4))];
    expect(checkTrace(boards.join(''), FIVE).verdict).not.toBe('faulty');
    expect(checkTrace(boards.reverse().join(''), SMALL).verdict).not.toBe('faulty');
  });

  test('“no solution” after a printed tour, which may answer another case', () => {
    expect(checkTrace(`${printedBy({})}Next start: No solution\n`, FIVE).verdict).toBe('sound');
    expect(checkTrace(`${printedBy({})}No solution\n`, FIVE)).toMatchObject({
      verdict: 'sound',
      doubt: { cause: 'goal' },
    });
  });
});

test('marks are judged without any text', () => {
  const [numbers, rows, cols, lines] = [
    [1, 2, 3],
    [1, 2, 1],
    [1, 3, 1],
    [10, 20, 30],
  ].map((column) => Int32Array.from(column));
  const printed = () => ({ tours: [], hasWrongPath: false, isSilent: true });
  const judged = finish(judgeMarks({ numbers, rows, cols, lines }, { size: FIVE, printed }));
  expect(judged.fault).toMatchObject({ sign: 'start-again', line: 30 });
});
