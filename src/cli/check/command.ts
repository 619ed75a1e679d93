import type { Method } from '../../lib/features/check/core/diagnosis/choices.ts';
import { passes } from '../../lib/features/check/core/reader/result.ts';
import { summaryOf, unread, visibleName, type Summary } from '../../lib/features/check/core/report.ts';
import { fileReportText } from '../../lib/features/check/words/report.ts';
import { readChoice } from '../../lib/text/input.ts';
import { isOn } from '../arguments.ts';
import type { Command } from '../command.ts';
import { laneIn, SEARCH_FLAGS } from '../puzzle.ts';
import { EXIT, UsageError, type Status } from '../status.ts';
import type { Terminal } from '../terminal.ts';
import { explainFile } from './explanation.ts';
import { checkFile, STANDARD_INPUT } from './files.ts';
import { FORMATS, LAYOUTS } from './layouts.ts';
import { expandWildcards } from './wildcards.ts';
import { checkCommandText, checkHelp } from './words.ts';

type Format = (typeof FORMATS)[number];

async function checkOne(
  file: string,
  format: Format,
  method: Method | null,
  terminal: Terminal,
): Promise<Status> {
  const { language } = terminal;
  const checked = await checkFile(file);
  if (checked.problem) {
    const problem = fileReportText[language].problems[checked.problem];
    throw new UsageError(checkCommandText[language].cannotCheck(visibleName(file), problem));
  }
  if (format === 'json') await terminal.print(JSON.stringify(checked));
  else await explainFile(checked, method, terminal);
  return passes(checked) ? EXIT.success : EXIT.no;
}

async function checkEach(files: readonly string[], format: Format, terminal: Terminal): Promise<Status> {
  const layout = LAYOUTS[format](files, terminal);
  const summaries: Summary[] = [];
  await terminal.write(layout.head);
  for (const [index, file] of files.entries()) {
    const checked = await checkFile(file);
    const summary = checked.problem ? unread(checked.problem) : summaryOf(checked);
    summaries.push(summary);
    await terminal.write(layout.row(file, summary, checked, index));
  }
  await terminal.write(layout.foot(summaries));
  if (summaries.some(({ status }) => status === 'unread')) return EXIT.usage;
  return summaries.every(({ status }) => status === 'pass') ? EXIT.success : EXIT.no;
}

export const checkCommand: Command = {
  operands: { usage: '[FILE...]', most: Infinity },
  flags: { strategy: SEARCH_FLAGS.strategy, order: SEARCH_FLAGS.order, format: { value: 'NAME' }, json: {} },
  help: checkHelp,
  run(args, terminal) {
    const text = checkCommandText[terminal.language];
    const named = readChoice(args.flags.format ?? 'text', FORMATS, 'format');
    const format = isOn(args, 'json') ? 'json' : named;
    const files = args.operands.length > 0 ? args.operands.flatMap(expandWildcards) : [STANDARD_INPUT];
    const method = (args.flags.strategy ?? args.flags.order) === undefined ? null : laneIn(args);
    if (method && (files.length > 1 || format !== 'text')) throw new UsageError(text.oneFileOnly);

    if (files.includes(STANDARD_INPUT) && process.stdin.isTTY) terminal.tell(text.paste);
    return files.length === 1 && format !== 'csv'
      ? checkOne(files[0], format, method, terminal)
      : checkEach(files, format, terminal);
  },
};
