import { expect, test } from 'vitest';
import { downLines, FIRST_EXAMPLE } from '../../src/lib/course/recursion/down/program.ts';
import { completeQuestion, predictQuestion, runWith } from '../../src/lib/course/recursion/down/questions.ts';
import { runDown } from '../../src/lib/course/recursion/down/run.ts';
import { buildAll, RUNNABLE } from '../support/three-languages.ts';

// Enough to meet every function that can be asked about.
const SEEDS = Array.from({ length: 500 }, (_, seed) => seed);

test('a caller waits, and goes on with its own n', () => {
  const { states, output } = runDown(FIRST_EXAMPLE, 2);
  expect(output).toBe('in2 in1 out1 out2');
  expect(states.filter(({ event }) => ['stop', 'resume'].includes(event))).toMatchObject([
    { line: 1, frames: [2, 1, 0], popped: null },
    { line: 3, frames: [2, 1], popped: 0, output: ['in2', 'in1'] },
    { line: 3, frames: [2], popped: 1, output: ['in2', 'in1', 'out1'] },
  ]);
});

test('each question has four different choices, of which just one is right', () => {
  for (const seed of SEEDS) {
    const { choices, body, n } = predictQuestion(seed);
    expect(new Set(choices.map(({ output }) => output)).size).toBe(4);
    expect(choices.filter(({ slip }) => !slip)).toMatchObject([{ output: runDown(body, n).output }]);
    const question = completeQuestion(seed);
    const right = question.choices.filter((choice) => runWith(question, choice).output === question.output);
    expect(right).toEqual([question.body[question.blank]]);
  }
});

test.each(RUNNABLE)('in %s, every function prints what we say, or never ends if we say so', (language) => {
  const tries = SEEDS.map(completeQuestion).flatMap((question) =>
    question.choices.map((choice) => runWith(question, choice)),
  );
  const all = [
    runDown(FIRST_EXAMPLE, 2),
    ...SEEDS.map(predictQuestion).map(({ body, n }) => runDown(body, n)),
    ...tries,
  ];
  const runs = [...new Map(all.map((run) => [JSON.stringify([run.body, run.states[0]]), run])).values()];
  // A call that is 99 deep says so, in place of overflowing the stack.
  const guard = {
    c: 'if (d > 99) { printf("endless "); return; }',
    java: 'if (d > 99) { System.out.print("endless "); return; }',
    py: '    if d > 99: return print("endless", end=" ")',
  }[language];
  const functions = runs.flatMap(({ body }, i) => {
    const [heading, ...lines] = downLines(body, language);
    const depth = language === 'py' ? 'd' : 'int d';
    return [
      heading.replace('down(', `down${i}(${depth}, `),
      guard,
      ...lines.map((line) => line.replace('down(', `down${i}(d + 1, `)),
    ];
  });
  const newline = { c: 'puts("")', java: 'System.out.println()', py: 'print()' }[language];
  const calls = runs.map(({ states }, i) => `down${i}(0, ${states[0].frames[0]}); ${newline};`).join('\n');
  const source = {
    c: `#include <stdio.h>\n${functions.join('\n')}\nint main(void) { ${calls} return 0; }\n`,
    java: `class Down { ${functions.join('\n')} public static void main(String[] args) { ${calls} } }`,
    py: `${functions.join('\n')}\n${calls}`,
  }[language];
  const lines = buildAll(language, [source])[0]('').split('\n').slice(0, -1);
  expect(lines.map((line) => (line.includes('endless') ? null : line.trim()))).toEqual(
    runs.map(({ output }) => output),
  );
});
