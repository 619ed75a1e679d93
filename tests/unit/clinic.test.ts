import { expect, test } from 'vitest';
import { areaOf, numberSquares } from '../../src/lib/engine/board/board.ts';
import { moveBetween, neighboursOf } from '../../src/lib/engine/board/moves.ts';
import { Machine } from '../../src/lib/engine/search/machine.ts';
import { DEFAULTS } from '../../src/lib/engine/search/rules.ts';
import { listingOf } from '../../src/lib/course/clinic/faulty-listing.ts';
import { FAULTS, runProgram } from '../../src/lib/course/clinic/faulty-program.ts';
import { TRIALS } from '../../src/lib/course/clinic/trials.ts';
import { checkTours } from '../../src/lib/index.ts';
import { buildAll, RUNNABLE } from '../support/three-languages.ts';

test.each(FAULTS)('without %s, the program is the engine’s plain search', (fault) => {
  const trial = TRIALS[fault];
  const ends = runProgram(trial, null).filter(({ event }) => event === 'print');
  for (const [run, start] of trial.starts.entries()) {
    const machine = new Machine({ ...DEFAULTS, ...trial, start, strategy: 'dfs' });
    expect(machine.finish()).toBe('tour');
    expect(ends[run].board).toEqual([...numberSquares(trial, machine.squares)]);
    expect(ends[run].placements).toBe(machine.counters.placements);
  }
});

// What the clinic tells the reader to look for.
const SYMPTOMS = {
  'no-undo': ({ event, board, square }) => event === 'retreat' && board[square] !== 0,
  'stale-count': ({ event, output, placements }) =>
    event === 'print' && !output.endsWith(`= ${placements}\n`),
  wrap: ({ calls }, size) => calls.length > 1 && moveBetween(size, calls.at(-2), calls.at(-1)) === null,
  'zero-start': ({ calls, board }) => board[calls[0]] === calls.lastIndexOf(calls[0]) && board[calls[0]] > 1,
  'first-block': ({ event, square, board }, size, before) =>
    event === 'retreat' && before.event === 'enter' && neighboursOf(size, square).some((to) => !board[to]),
  alias: ({ event, output, board }) => event === 'print' && !board.includes(0) && /^[\s0]+count/.test(output),
  'late-mark': ({ event, calls, board }) => event === 'enter' && calls.length > 1 && board.every((n) => !n),
  'off-by-one': ({ event, calls }, size) => event === 'print' && calls.length === areaOf(size) - 1,
};

test.each(FAULTS)('%s shows its own symptom and no other', (fault) => {
  const trial = TRIALS[fault];
  const moments = runProgram(trial, fault);
  const shown = FAULTS.filter((other) =>
    moments.some((now, i) => SYMPTOMS[other](now, trial, moments[i - 1])),
  );
  expect(shown).toEqual([fault]);
  expect(moments.at(-1).output).not.toBe(runProgram(trial, null).at(-1).output);
});

/** What a reader can hold against the output: it is no tour, counted from 0 or 1, or its count is not the one on show. */
function looksWrong(trial, fault) {
  const ends = runProgram(trial, fault).filter(({ event }) => event === 'print');
  return ends.some(({ output, placements }, run) => {
    const [grid, count] = output.slice(ends[run - 1]?.output.length).split('count = ');
    const isTour = checkTours(grid).tours.some(({ verdict }) => verdict === 'open' || verdict === 'closed');
    return !isTour || Number(count) !== placements;
  });
}

test.each(FAULTS)('what %s prints is visibly wrong', (fault) => {
  expect([looksWrong(TRIALS[fault], fault), looksWrong(TRIALS[fault], null)]).toEqual([true, false]);
});

const [DR, DC] = ['0, -2, -1, 1, 2, 2, 1, -1, -2', '0, 1, 2, 2, 1, -1, -2, -2, -1'];

/** What the clinic leaves out of its listing. */
const AROUND = {
  c: (code, { rows, cols }, runs) => `#include <stdio.h>
    #include <string.h>
    enum { ROWS = ${rows}, COLS = ${cols} };
    int DR[9] = {${DR}}, DC[9] = {${DC}}, copy[ROWS * COLS];
    int *copyOf(int *cells) { return memcpy(copy, cells, sizeof copy); }
    void clear(int *cells) { memset(cells, 0, sizeof copy); }
    void show(int *cells) {
      int i;
      for (i = 0; i < ROWS * COLS; i++) printf("%3d%s", cells[i], (i + 1) % COLS ? "" : "\\n");
    }
    ${code}
    int main(void) { ${runs.join(';')}; return 0; }\n`,
  java: (code, { rows, cols }, runs) => `class Clinic {
    int ROWS = ${rows}, COLS = ${cols}, DR[] = {${DR}}, DC[] = {${DC}};
    void clear(int[] cells) { java.util.Arrays.fill(cells, 0); }
    void show(int[] cells) {
      for (int i = 0; i < ROWS * COLS; i++) System.out.printf("%3d%s", cells[i], (i + 1) % COLS > 0 ? "" : "\\n");
    }
    ${code}
    Clinic() { ${runs.join(';')}; }
    public static void main(String[] args) { new Clinic(); }
  }`,
  py: (code, { rows, cols }, runs) => `ROWS, COLS, DR, DC = ${rows}, ${cols}, [${DR}], [${DC}]
def clear(cells): cells[:] = [0] * len(cells)
def show(cells):
    for i, cell in enumerate(cells): print(f"{cell:3}", end="" if (i + 1) % COLS else "\\n")
${code}
${runs.join(';')}`,
};

test.each(RUNNABLE)('in %s, each listing prints what the simulation does, faulty and mended', (language) => {
  const linesOf = (fault, without) =>
    listingOf(fault, language)
      .flat()
      .flatMap(({ role, code }) => (role === without ? [] : [code]))
      .join('\n');
  expect(new Set(FAULTS.map((fault) => linesOf(fault, 'faulty'))).size).toBe(1);
  const cases = [...FAULTS.map((fault) => [TRIALS[fault], fault]), [TRIALS['stale-count'], null]];
  const sources = cases.map(([trial, fault]) =>
    AROUND[language](
      fault ? linesOf(fault, 'mend') : linesOf(FAULTS[0], 'faulty'),
      trial,
      trial.starts.map((start) => `run(${start})`),
    ),
  );
  expect(buildAll(language, sources).map((program) => program(''))).toEqual(
    cases.map(([trial, fault]) => runProgram(trial, fault).at(-1).output),
  );
});
