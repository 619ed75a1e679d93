// The judge of the reader's program: what passes, what fails, and where it points.

import { describe, expect, test } from 'vitest';
import { draftKey } from '../../src/lib/course/stages/drafts.ts';
import { functionIn, isWithin, replacing } from '../../src/lib/course/stages/functions.ts';
import { judgePasted } from '../../src/lib/course/stages/judge/pasted.ts';
import { runStage } from '../../src/lib/course/stages/judge/run.ts';
import {
  hurryFinding,
  recursionFinding,
  unwrittenFinding,
} from '../../src/lib/course/stages/judge/source.ts';
import {
  correctOrdersOf,
  isAssembled,
  puzzleOf,
  shuffled,
  textOf,
} from '../../src/lib/course/stages/order/puzzle.ts';
import { inputOf, STAGES } from '../../src/lib/course/stages/stages.ts';
import { finish } from '../../src/lib/engine/index.ts';
import { compile, workplace } from '../support/run-program.ts';
import { answerFor, openingFor, runJava, TOOLS } from '../support/stage-programs.ts';

const bench = { ...workplace, compile };
const run = async (stage, source) =>
  runStage({ stage, source, page: 'en' }, await answerFor(stage.number, source.language), bench);

function changed(source, ...changes) {
  const text = changes.reduce((before, [sound, other]) => {
    const after = before.replace(sound, other);
    expect(after, String(sound)).not.toBe(before);
    return after;
  }, source.text);
  return { ...source, text };
}

const OTHER_ORDER = [/0, ?-2, ?-1, 1, 2, 2, 1, ?-1, ?-2/, '0, 2, 1, -1, -2, -2, -1, 1, 2'];

/** Goes through the stages as a reader on a phone does, each time with the last of the correct orders. */
async function assembled(language, numbers, page) {
  const drafts = new Map();
  const programs = [];
  for (const stage of numbers.map((number) => STAGES[number - 1])) {
    const { skeleton, answer, isOurCode, from } = await openingFor(stage, language, drafts, page);
    const filled = (orderOf) =>
      stage.tasks.reduce((source, name) => {
        const puzzle = puzzleOf(stage, name, answer);
        return replacing(source, name, textOf(puzzle, orderOf(puzzle)));
      }, skeleton);
    const source = filled((puzzle) => correctOrdersOf(puzzle).at(-1));
    expect([isOurCode, from?.whose ?? 'yours']).toEqual([true, 'yours']);
    expect(isAssembled(source, skeleton, stage, answer)).toBe(true);
    for (const other of [skeleton, filled(shuffled), changed(source, [/MAX =? ?20/, '$&0'])])
      expect(isAssembled(other, skeleton, stage, answer)).toBe(false);
    drafts.set(draftKey(language, stage.number), { pass: { text: source.text, runs: [] } });
    programs.push({ stage, source, skeleton });
  }
  return programs;
}

const everyRoute = async (language) => [
  ...(await assembled(language, [1, 2, 3, 4, 5], 'en')),
  (await assembled(language, [1, 2, 3, 5], 'zh'))[3],
];

test.each(['c', 'py'])(
  'one program in %s grows through the stages: each skeleton is unwritten, and its lines in order pass',
  async (language) => {
    for (const { stage, source, skeleton } of await everyRoute(language)) {
      // Each run of Python needs an interpreter of its own, and that takes a while.
      const cases = language === 'py' ? stage.cases.slice(0, 1) : stage.cases;
      expect((await run(stage, skeleton)).failure.finding.kind).toBe('unwritten');
      const { failure, results } = await run({ ...stage, cases }, source);
      expect(failure?.finding).toBeUndefined();
      expect(results.filter(({ wasStopped }) => !wasStopped)).toHaveLength(cases.length);
    }
  },
  120_000,
);

test.each([
  ...STAGES.map(({ number }) => [number, 'c', ...OTHER_ORDER]),
  [1, 'c', 'k = 1; k <= 8; k++', 'k = 8; k >= 1; k--'],
  [2, 'c', 'placements++;', '$& printf("(%d,%d)", row, col);'],
  [2, 'c', 'board[row][col] = 0;', '$& printf("no solution from %d %d\\n", row, col);'],
  [3, 'c', '> s[k]', '>= s[k]'],
  [5, 'c', /" H"([^]*)" \*"([^]*)" \+"/, '"马"$1"●"$2"＋"'],
  [5, 'c', / && waitEnter\(\)\) \{/, ') { waitEnter();'],
])('stage %i in %s also passes with %s as %s', async (number, language, ...change) => {
  const { errors, failure } = await run(
    STAGES[number - 1],
    changed(await answerFor(number, language), change),
  );
  expect([errors, failure?.finding]).toEqual([[], undefined]);
});

test.each([
  [1, 'c', 'row < 1', 'row < 0', 'walk', 'isFree'],
  [1, 'c', 'col < 1', 'col < 0', 'walk', 'isFree'],
  [1, 'c', 'row > rows', 'row >= rows', 'walk', 'isFree'],
  [1, 'c', 'col > cols', 'col > rows', 'walk', 'isFree'],
  [1, 'c', '[col] == 0', '[col] = 0', 'walk', 'isFree'],
  [1, 'c', 'k <= 8', 'k < 8', 'walk', 'firstMove'],
  [1, 'c', 'k = 1;', 'k = 2;', 'walk', 'firstMove'],
  [1, 'c', 'isFree(r, c)', 'isFree(c, r)', 'walk', 'firstMove'],
  [2, 'c', 'board[row][col] = 0;', '', 'search', 'visit'],
  [2, 'c', 'k <= 8', 'k < 8', 'search', 'visit'],
  [2, 'c', 'if (visit(r, c, number + 1)) return 1;', 'return visit(r, c, number + 1);', 'search', 'visit'],
  [2, 'c', '  placements++;', '', 'count', 'visit'],
  [2, 'py', 'number == rows * cols', 'number > rows * cols', 'search', 'visit'],
  [2, 'py', '    global placements\n', '', 'crash', 'visit'],
  [2, 'c', 'number + 1', 'number++', 'search', 'visit'],
  [3, 'c', '> s[k]', '< s[k]', 'exits', 'sortMoves'],
  [3, 'c', 'int moves[8], count', 'static int moves[8]; int count', 'search', 'visit'],
  [3, 'c', '      count++;', '      count = 1;', 'exits', 'degree'],
  [4, 'c', '  tried[depth] = 0;', '', 'search', 'push'],
  [4, 'c', 'tried[depth]++;', '', 'search', 'search'],
  [4, 'py', /(\n {12}pop\(\))/, '$1\n            if depth > 99: search(row, col)', 'recursion', 'search'],
  [5, 'c', '< now', '> now', 'pictures', 'draw'],
  [5, 'c', ' && waitEnter()', '', 'pictures', 'showTour'],
  [5, 'c', 'now <= rows', 'now < rows', 'pictures', 'showTour'],
])(
  'stage %i in %s with %s as %s fails by its %s, in %s',
  async (number, language, sound, faulty, kind, name) => {
    const source = changed(await answerFor(number, language), [sound, faulty]);
    const { finding } = (await run(STAGES[number - 1], source)).failure;
    expect(finding).toMatchObject({ kind, isSure: true });
    expect(isWithin(source, name, finding.line), `line ${finding.line}`).toBe(true);
  },
  60_000,
);

test('a program that only prints the right answers does not pass', async () => {
  const answer = await answerFor(2, 'py');
  const printed = '   1   4   7  10\n  12   9   2   5\n   3   6  11   8\nplacements: 12';
  const source = changed(answer, [/\nmain\(\)/, `\nprint(${JSON.stringify(printed)})`]);
  expect((await run(STAGES[1], source)).failure).toMatchObject({
    given: STAGES[1].cases[0],
    finding: { kind: 'no-marks' },
  });
});

test('a reader’s own functions are carried on, and one with no place for more grows from ours', async () => {
  const own = changed(await answerFor(1, 'c'), [
    'int isFree(int row, int col) {',
    'int isFree(int row,int col)\n{ /* } mine */',
  ]);
  const opening = (text) => openingFor(STAGES[1], 'c', new Map([['c/1', { pass: { text, runs: [{}] } }]]));
  const grown = await opening(own.text);
  expect(functionIn(grown.skeleton, 'isFree')).toBe(functionIn(own, 'isFree'));
  expect(grown).toMatchObject({ from: { whose: 'yours' }, isOurCode: false });
  expect((await opening('int x;')).from.whose).toBe('misfit');
});

describe.skipIf(!TOOLS.java)('in Java', () => {
  const judged = (programs) => {
    const outputs = runJava(
      programs.map(({ stage, source }) => [source.text, stage.pastedCases.map(inputOf)]),
    );
    return programs.map(({ stage, source }, i) =>
      stage.pastedCases.map(
        (given, j) => finish(judgePasted({ stage, source, page: 'en' }, given, outputs[i][j])).finding,
      ),
    );
  };

  test('every skeleton compiles and fails, and its lines in order pass, in any order of moves', async () => {
    const grown = await everyRoute('java');
    const right = grown.flatMap(({ stage, source }) =>
      [source, changed(source, OTHER_ORDER)].map((each) => ({ stage, source: each })),
    );
    const skeletons = grown.map(({ stage, skeleton }) => ({ stage, source: skeleton }));
    const findings = judged([...right, ...skeletons]);
    expect(findings.slice(0, right.length).flat().filter(Boolean)).toEqual([]);
    expect(findings.slice(right.length).map((each) => each.some(Boolean))).not.toContain(false);
    expect(skeletons.map(unwrittenOf)).not.toContain(null);
    expect(right.map(unwrittenOf).filter(Boolean)).toEqual([]);
  }, 60_000);

  const unwrittenOf = (program) =>
    [unwrittenFinding, recursionFinding, hurryFinding]
      .map((find) => find({ ...program, page: 'en' }))
      .find(Boolean) ?? null;

  test('a demonstration that never waits is told from its source', async () => {
    const never = changed(await answerFor(5, 'java'), [' && waitEnter()', '']);
    for (const source of [never, changed(never, ['void showTour() {', '$& waitEnter();'])])
      expect(unwrittenOf({ stage: STAGES[4], source }).kind).toBe('no-wait');
  });

  test('a run is found among what else a terminal holds', async () => {
    const [stage, source] = [STAGES[1], await answerFor(2, 'java')];
    const [given] = stage.pastedCases;
    const [[run]] = runJava([[source.text, [inputOf(given)]]]);
    const findingOf = (pasted) => finish(judgePasted({ stage, source, page: 'en' }, given, pasted)).finding;
    const error =
      '$ javac Knight.java\nKnight.java:3: error: cannot find symbol\n  x++;\n  ^\n  symbol:   variable x\n';
    const half = run.split('\n').slice(0, 8).join('\n');
    for (const pasted of [
      `${run}PS C:\\Users\\sam> `,
      `${run}\nsam@PC MINGW64 ~/lab\n$ `,
      `sam@laptop:~$ java Knight\n3 4\n2 2\n${run}sam@laptop:~$ `,
      `${error}$ javac Knight.java\n$ java Knight\n${run}`,
      `$ java Knight\n${half}\nNo solution\n$ java Knight\n${run}\nProcess finished with exit code 0`,
    ])
      expect(findingOf(pasted), pasted).toBeNull();
    expect(findingOf(`${error}$ java Knight\n${run}`).sentences[0]).toMatch(/symbol: variable x$/);
    expect(findingOf(half)).toMatchObject({ kind: 'other-run', isSure: false });
    expect(findingOf('@ 1 2 2\nNo solution\nplacements: 1\n').sentences[0]).toContain('on (2,2)');
  });

  test('a fault is told from the pasted output', async () => {
    const faults = [
      [1, 'k <= 8', 'k < 8', 'walk'],
      [1, 'k = 1;', 'k = 2;', 'walk'],
      [1, 'row < 1', 'row < 0', 'walk'],
      [1, 'col > cols', 'col > rows', 'walk'],
      [2, 'board[row][col] = 0;', '', 'search'],
      [2, 'k <= 8', 'k < 8', 'search'],
      [2, 'row < 1 || ', '', 'crash'],
      [2, 'trace(number, row, col);', '', 'no-marks'],
      [3, '> s[k]', '< s[k]', 'exits'],
      [4, 'tried[depth] = 0;', '', 'crash'],
      [5, '< now', '> now', 'pictures'],
    ];
    // A faulty search of the largest board may never end.
    const small = (stage) => ({
      ...stage,
      pastedCases: stage.pastedCases.filter(({ rows, cols }) => rows * cols < 30),
    });
    const programs = await Promise.all(
      faults.map(async ([number, ...change]) => ({
        stage: small(STAGES[number - 1]),
        source: changed(await answerFor(number, 'java'), change),
      })),
    );
    expect(judged(programs).map((each) => each.find((finding) => finding?.isSure)?.kind)).toEqual(
      faults.map((fault) => fault[3]),
    );
  }, 60_000);

  test.each([
    ['No solution\nplacements: 1\n', 'no-marks', null],
    ["'javac' is not recognized as an internal or external command", 'other-run', null],
    ['@ 1 4 3\n@ 2 2 2\n', 'other-run', null],
    ["Knight.java:31: error: ';' expected\n", 'crash', 31],
    ["Knight.java:31: 错误: 需要';'\r\n", 'crash', 31],
  ])('%j is no pass', (pasted, kind, line) => {
    const attempt = { stage: STAGES[1], source: { language: 'java', text: '' }, page: 'zh' };
    expect(finish(judgePasted(attempt, STAGES[1].pastedCases[0], pasted)).finding).toMatchObject({
      kind,
      line,
    });
  });
});
