// Our own stages, and every order of their shuffled lines, as the computer's own compilers run them.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ordersOf, puzzleOf, shuffled, textOf } from '../../src/lib/course/stages/order/puzzle.ts';
import { misplacedIn } from '../../src/lib/course/stages/order/rules.ts';
import { inputOf, STAGES } from '../../src/lib/course/stages/stages.ts';
import { run } from '../support/command.ts';
import { actLikeOurs } from '../support/every-order.ts';
import { compileC89, everyPuzzle, readShort, scratchFolder } from '../support/short-listings.ts';
import { answerFor, openingFor, runJava, TOOLS } from '../support/stage-programs.ts';

const SMALL = ['1 1\n1 1\n', '3 4\n2 2\n', '3 4\n1 4\n', '4 3\n4 3\n', '3 3\n3 2\n'];
const inputsOf = ({ stage }) => {
  if (stage.number === 1) return stage.cases.map(inputOf);
  return stage.number === 5
    ? [inputOf(stage.cases[0])]
    : [...SMALL, ...(stage.number > 2 ? ['5 5\n3 3\n'] : [])];
};

describe.each(['c', 'java', 'py'])('in %s', (language) => {
  test.skipIf(!TOOLS[language])(
    'an order of lines is accepted just when it works',
    async () => {
      const jobs = [];
      for (const stage of STAGES) {
        const answer = await answerFor(stage.number, language);
        for (const name of stage.tasks) {
          const puzzle = puzzleOf(stage, name, answer);
          const orders = ordersOf([...puzzle.pieces.keys()]);
          expect(misplacedIn(shuffled(puzzle), puzzle.rule), name).not.toBeNull();
          jobs.push({
            stage,
            answer,
            name,
            puzzle,
            orders,
            versions: orders.map((order) => textOf(puzzle, order)),
          });
        }
      }
      const works = actLikeOurs(language, jobs, inputsOf);
      const disagreements = jobs.flatMap(({ name, puzzle, orders }, i) =>
        orders
          .filter((order, j) => works[i][j] !== !misplacedIn(order, puzzle.rule))
          .map((order) => `${name}: ${order}`),
      );
      expect(disagreements).toEqual([]);
    },
    180_000,
  );
});

describe.skipIf(Object.values(TOOLS).some((tool) => !tool))('our answers', () => {
  test('print the same in strict C89, Java and Python, and refuse a start off the board', () => {
    const inputs = STAGES.map(({ pastedCases }) => [...pastedCases.map(inputOf), '5 4\n1 5\n']);
    const java = runJava(STAGES.map(({ number }, i) => [readShort(`stage${number}.java`), inputs[i]]));
    for (const [i, { number }] of STAGES.entries()) {
      const c = compileC89(
        TOOLS.c,
        readShort(`stage${number}.c`).replace('    return 1;\n  }', '    return 0;\n  }'),
      );
      const python = (input) =>
        execFileSync(TOOLS.py, [`content/listings/short/stage${number}.py`], { input, encoding: 'utf8' });
      const outputs = inputs[i].map(c);
      expect(outputs.at(-1)).toBe('bad input\n');
      expect(inputs[i].map(python)).toEqual(outputs);
      expect(java[i].map((output) => output.replace(/^@.*\n/gm, ''))).toEqual(outputs);
    }
  }, 60_000);

  test.each(STAGES)('leave a skeleton of stage $number that is C89', async (stage) => {
    const { skeleton } = await openingFor(stage, 'c', new Map(), 'zh');
    expect(compileC89(TOOLS.c, skeleton.text, '-Wno-unused', '-Wno-unused-parameter')('3 4\n1 1\n')).toMatch(
      /\d/,
    );
  });

  test('end in a program that gets full marks under the default assignment, and with its search required', async () => {
    const program = join(scratchFolder(), 'knight.exe');
    execFileSync(TOOLS.c, ['-O2', '-o', program, 'content/listings/short/stage5.c']);
    for (const link of ['', 'strategy=warnsdorff&order=12345678'])
      expect(await run(['grade', '--assignment', link, '--', program])).toMatchObject({ status: 0 });
  }, 60_000);

  test('know which starts up to 20x20 have a tour, and with the remedy of stage 5 find one from each', () => {
    const remedied = readShort('stage5.c')
      .replace('= degree(r, c);', '= attempt ? 10 * degree(r, c) + rand() % 20 : degree(r, c);')
      .replace('while (depth > 0)', 'while (depth > 0 && placements < 1000)');
    const driver = `#undef main
      int main(void) {
        while (readInput()) {
          if (!hasTour(rows, cols, startRow, startCol)) { putchar('-'); continue; }
          srand(1);
          for (attempt = 0; placements = 0, !search(startRow, startCol); attempt++) while (depth > 0) pop();
          putchar('T');
          while (depth > 0) pop();
        }
        return 0;
      }\n`;
    const source = `#include <stdlib.h>\nint attempt;\n#define main demonstrate\n${remedied}${driver}`;
    const puzzles = everyPuzzle();
    const marks = compileC89(TOOLS.c, source, '-O2')(puzzles.map(inputOf).join(''));
    expect(puzzles.filter(({ exists }, i) => marks[i] !== (exists ? 'T' : '-'))).toEqual([]);
  }, 60_000);
});
