import { writeFile } from 'node:fs/promises';
import { LONGEST_FORECAST_SIDE } from '../../lib/engine/forecast/reach.ts';
import { readTerms } from '../../lib/features/check/core/terms.ts';
import { casesFor } from '../../lib/features/grade/core/cases.ts';
import { inputFor, limitsOf, usualPattern } from '../../lib/features/grade/core/input.ts';
import { readChoice, readSize } from '../../lib/text/input.ts';
import { excerpt } from '../../lib/text/refusal.ts';
import { isOn } from '../arguments.ts';
import type { Command } from '../command.ts';
import { withProgress } from '../progress.ts';
import { CONVENTION_FLAGS, RULE_FLAGS } from '../puzzle.ts';
import { EXIT, UsageError } from '../status.ts';
import { markOf, type CaseMark } from './mark.ts';
import { countPassed, FORMATS, linesOf, REPORTS, totalOf } from './reports.ts';
import { runOnce } from './run.ts';
import { gradeHelp, gradeText } from './words.ts';

const USUAL_SECONDS = 5;
const MOST_SECONDS = 3600;

/** Turns a failure of the system into a message that names it. */
const refuseAs =
  (message: (code: string) => string) =>
  (error: NodeJS.ErrnoException): never => {
    throw error.syscall ? new UsageError(message(String(error.code))) : error;
  };

export const gradeCommand: Command = {
  operands: { usage: '[OPTIONS] -- COMMAND...', most: Infinity },
  flags: {
    seed: { value: 'TEXT' },
    strategy: RULE_FLAGS.strategy,
    order: RULE_FLAGS.order,
    input: { value: 'PATTERN' },
    withHoles: {},
    board: { value: 'ROWSxCOLS' },
    ...CONVENTION_FLAGS,
    timeout: { value: 'SECONDS' },
    format: { value: 'NAME' },
    output: { value: 'FILE' },
    json: {},
  },
  help: gradeHelp,
  async run(args, terminal) {
    const { language, colours } = terminal;
    const text = gradeText[language];
    const { operands: command, flags } = args;
    const { seed = '1', output, timeout = String(USUAL_SECONDS) } = flags;
    const format = isOn(args, 'json') ? 'json' : readChoice(flags.format ?? 'text', FORMATS, 'format');
    const seconds = Number(timeout);
    if (!(seconds > 0 && seconds <= MOST_SECONDS))
      throw new UsageError(text.badTimeout(excerpt(timeout), MOST_SECONDS));
    if (!command[0]) throw new UsageError(text.missingCommand);

    const terms = readTerms({ ...flags, board: '1' });
    const withHoles = isOn(args, 'withHoles');
    const pattern = flags.input ?? usualPattern({ ...terms, withHoles });
    const { readsBoard, readsHoles, ...limits } = limitsOf(pattern);
    const board = flags.board === undefined ? null : readSize(flags.board, LONGEST_FORECAST_SIDE);
    if (!readsBoard && !board) throw new UsageError(text.noBoard);
    if (withHoles && !readsHoles) throw new UsageError(text.noHoles);
    const work = casesFor({ ...terms, ...limits, seed, board, withHoles });
    const cases = await withProgress(terminal, (progress) => progress.follow(work, () => text.drawing));
    if (cases.length === 0) throw new UsageError(withHoles ? text.noHoledCases : text.noCases);
    const save = (report: string): Promise<void> =>
      writeFile(output ?? '', report).catch(
        refuseAs((code) => text.cannotWrite(excerpt(output ?? ''), code)),
      );
    // Before the runs, so that a bad path wastes none, and no old report is left to be taken for this one.
    if (output !== undefined) await save('');

    const isForPerson = format === 'text' || output !== undefined;
    const marks: CaseMark[] = [];
    for (const trial of cases) {
      const input = inputFor(trial, pattern, terms);
      const run = await runOnce(command, input, seconds).catch(
        refuseAs((code) => text.cannotStart(excerpt(command[0]), code)),
      );
      const mark = markOf(run, input, { ...terms, ...trial }, seconds, language);
      marks.push(mark);
      const [heading, ...details] = linesOf(mark, language);
      if (isForPerson)
        await terminal.printAll([mark.status === 'pass' ? heading : colours.yellow(heading), ...details]);
    }
    const report = REPORTS[format](marks, seed, language);
    if (output !== undefined) await save(report);
    await terminal.write(isForPerson ? `\n${totalOf(marks, language)}\n` : report);
    if (countPassed(marks) === marks.length) return EXIT.success;
    if (isForPerson) terminal.tell(text.askTrace);
    return EXIT.no;
  },
};
