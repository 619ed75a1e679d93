import {
  marksOf,
  seededTrials,
  labTrials,
  unrunMarksOf,
  wordPassed,
  type CaseMark,
  type ProgramRun,
  type Trial,
} from '../../lib/homework/index.ts';
import { excerpt, readChoice, type Language } from '../../lib/base/index.ts';
import { isOn } from '../arguments.ts';
import type { Arguments, Command } from '../command.ts';
import { withProgress } from '../progress.ts';
import { CONVENTION_FLAGS, NO_TOUR_FLAG, RULE_FLAGS } from '../puzzle.ts';
import { EXIT, UsageError } from '../status.ts';
import type { Terminal } from '../terminal.ts';
import { gradeClass } from './class/command.ts';
import { drawTrials, labIn } from './lab.ts';
import { openReportFile } from './report-file.ts';
import { FORMATS, linesOf, REPORTS } from './reports.ts';
import { runOnce } from './run.ts';
import { gradeHelp, gradeText } from './words.ts';

const MOST_SECONDS = 3600;

function timeoutIn({ flags: { timeout } }: Arguments, language: Language): number | null {
  if (timeout === undefined) return null;
  if (Number(timeout) > 0 && Number(timeout) <= MOST_SECONDS) return Number(timeout);
  throw new UsageError(gradeText[language].badTimeout(excerpt(timeout), MOST_SECONDS));
}

/** `problem` says why the program could not be started. */
async function runAll(
  command: readonly string[],
  trials: readonly Trial[],
  terminal: Terminal,
): Promise<{ marks: CaseMark[]; problem?: string }> {
  const { language } = terminal;
  const text = gradeText[language];
  const runs: ProgramRun[] = [];
  try {
    await withProgress(terminal, async (progress) => {
      for (const { input, seconds } of trials) {
        await progress.show(text.running(runs.length + 1, trials.length));
        runs.push(await runOnce(command, input, seconds));
      }
    });
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    const problem = text.cannotStart(excerpt(command[0]), String(code));
    return { marks: unrunMarksOf(trials, problem, language), problem };
  }
  return { marks: marksOf({ trials, runs })[language] };
}

async function showMarks(marks: readonly CaseMark[], terminal: Terminal): Promise<void> {
  const { language, colours } = terminal;
  for (const mark of marks) {
    const [heading, ...details] = linesOf(mark, language);
    await terminal.printAll([mark.status === 'pass' ? heading : colours.yellow(heading), ...details]);
  }
  await terminal.write(`\n${wordPassed(marks, language)}\n`);
  if (marks.some(({ status }) => status !== 'pass' && status !== 'unclear'))
    terminal.tell(gradeText[language].askTrace);
}

export const gradeCommand: Command = {
  operands: { usage: '[OPTIONS] -- COMMAND...', most: Infinity },
  flags: {
    class: { value: 'PATH' },
    assignment: { value: 'LINK' },
    unconfined: {},
    feedback: { value: 'FOLDER' },
    seed: { value: 'TEXT' },
    strategy: RULE_FLAGS.strategy,
    order: RULE_FLAGS.order,
    input: { value: 'PATTERN' },
    withHoles: {},
    board: { value: 'ROWSxCOLS' },
    ...CONVENTION_FLAGS,
    ...NO_TOUR_FLAG,
    timeout: { value: 'SECONDS' },
    format: { value: 'NAME' },
    output: { value: 'FILE' },
    json: {},
  },
  help: gradeHelp,
  async run(args, terminal) {
    const { language } = terminal;
    const text = gradeText[language];
    const { operands: command, flags } = args;
    const [lab, timeout, { output }] = [labIn(args, language), timeoutIn(args, language), flags];
    if (flags.class !== undefined) return gradeClass(args, lab, timeout, terminal);
    const classFlag = ['unconfined', 'feedback'].find((name) => flags[name] !== undefined);
    if (classFlag) throw new UsageError(text.needsClass(classFlag));
    const format = isOn(args, 'json') ? 'json' : readChoice(flags.format ?? 'text', FORMATS, 'format');
    if (!command[0]) throw new UsageError(text.missingCommand);
    const draw = flags.assignment === undefined ? seededTrials : labTrials;
    const trials = await drawTrials(lab, draw, timeout, terminal);
    const save = output === undefined ? null : await openReportFile(output, command, language);

    const { marks, problem } = await runAll(command, trials, terminal);
    const report = REPORTS[format](marks, lab.seed, language, problem);
    if (save) await save(report);
    else if (format !== 'text') await terminal.write(report);
    if (problem) throw new UsageError(problem);
    if (save || format === 'text') await showMarks(marks, terminal);
    return marks.every(({ status }) => status === 'pass') ? EXIT.success : EXIT.no;
  },
};
