import { solve, type SolveResult } from '../../lib/api/solve.ts';
import { DEFAULTS } from '../../lib/engine/search/rules.ts';
import { LONGEST_SOLVED_SIDE } from '../../lib/engine/solve/tour.ts';
import { gridLines } from '../../lib/text/grid.ts';
import { isOn } from '../arguments.ts';
import type { Command } from '../command.ts';
import { BOARD, PUZZLE_FLAGS, requireBoard, startIn } from '../puzzle.ts';
import { EXIT } from '../status.ts';
import { solveHelp, wordExistence } from './words.ts';

/** What `JSON.stringify` would give, a row at a time: the largest board's text is 30 MB. */
function* jsonOf(result: SolveResult): Generator<string> {
  if (!result.exists) return yield `${JSON.stringify(result)}\n`;
  const { board, ...rest } = result;
  yield `${JSON.stringify(rest).slice(0, -1)},"board":[`;
  for (const [i, row] of board.entries()) yield (i > 0 ? ',' : '') + JSON.stringify(row);
  yield ']}\n';
}

export const solveCommand: Command = {
  operands: BOARD,
  flags: { ...PUZZLE_FLAGS, json: {} },
  help: solveHelp,
  async run(args, terminal) {
    const size = requireBoard(args, LONGEST_SOLVED_SIDE, terminal.language);
    const puzzle = { ...size, start: startIn(args, size) ?? DEFAULTS.start, closed: isOn(args, 'closed') };
    const result = solve(puzzle);
    if (isOn(args, 'json')) await terminal.writeAll(jsonOf(result));
    else if (result.exists) await terminal.printAll(gridLines(result.board));
    else await terminal.print(wordExistence(result.reason, puzzle, terminal.language));
    return result.exists ? EXIT.success : EXIT.no;
  },
};
