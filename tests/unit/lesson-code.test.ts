// The code that lessons 5, 6 and 7 show, run in each language.

import { describe, expect, test } from 'vitest';
import { reasonAgainst } from '../../src/lib/engine/solve/verdict.ts';
import { search } from '../../src/lib/index.ts';
import { readLesson } from '../support/lessons.ts';
import { readShort } from '../support/short-listings.ts';
import { buildAll, RUNNABLE } from '../support/three-languages.ts';

const fenceIn = (file, language) =>
  new RegExp(`\`\`\`${language === 'py' ? 'python' : language}\\n([^]*?)\`\`\``).exec(
    readLesson('en', file),
  )[1];

const upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);
const PUZZLES = [
  [5, 5],
  [4, 5],
  [5, 4],
  [6, 5],
].flatMap(([rows, cols]) => upTo(rows).flatMap((row) => upTo(cols).map((col) => [rows, cols, row, col])));

/** Prints whether `asks` lets each puzzle through, and then how many tours `visit` finds on 3x4. */
const AROUND = {
  c: (base, asks, visit, calls) => `${base}
    int tours;
    int may(int rows, int cols, int row, int col) { ${asks} return 1; }
    ${visit}
    int main(void) {
      ${calls.map((call) => `printf("%d", ${call});`).join('\n')}
      rows = 3; cols = 4; visit(1, 1, 1); printf(" %d", tours);
      return 0;
    }\n`,
  java: (base, asks, visit, calls) => `${base}
    static int tours;
    static boolean may(int rows, int cols, int row, int col) { ${asks} return true; }
    ${visit}
    public static void main(String[] args) {
      ${calls.map((call) => `System.out.print(${call} ? 1 : 0);`).join('\n')}
      rows = 3; cols = 4; visit(1, 1, 1); System.out.print(" " + tours);
    } }`,
  py: (base, asks, visit, calls) => `${base}
def may(rows, cols, row, col):
${asks.replace(/^/gm, '    ')}return True
${visit}
${calls.map((call) => `print(int(${call}), end="")`).join('\n')}
rows, cols, tours = 3, 4, 0
visit(1, 1, 1)
print("", tours, end="")`,
};

describe.each(RUNNABLE)('in %s', (language) => {
  test('pruning has the engine’s counts, the tests refuse what the engine does, and every tour is counted', () => {
    const prune = readShort(`prune.${language}`);
    const [base] = prune.split(/^.*(?:printBoard|print_board)/m);
    const fences = ['06-when-there-is-no-tour.md', '07-all-the-tours.md'].map((file) =>
      fenceIn(file, language),
    );
    const calls = PUZZLES.map((puzzle) => `may(${puzzle})`);
    const [pruned, fenced] = buildAll(language, [prune, AROUND[language](base, ...fences, calls)]);

    for (const [rows, cols, ...start] of [
      [6, 6, 1, 1],
      [3, 7, 2, 4],
    ]) {
      const { outcome, board, placements, backtracks, checks } = search({
        rows,
        cols,
        start,
        strategy: 'dfs',
        prune: true,
      });
      const numbers = pruned(`${rows} ${cols}\n${start.join(' ')}\n`)
        .match(/\d+/g)
        .map(Number);
      expect(numbers).toEqual([...(outcome === 'tour' ? board.flat() : []), placements, backtracks, checks]);
    }
    const exists = PUZZLES.map(([rows, cols, ...start]) =>
      Number(!reasonAgainst({ rows, cols, start, closed: false })),
    );
    expect(fenced('')).toBe(`${exists.join('')} 2`);
  });
});
