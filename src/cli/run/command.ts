import { finish, LONGEST_SIDE, type Size } from '../../lib/engine/index.ts';
import { readSize } from '../../lib/base/index.ts';
import {
  candidatesOf,
  examine,
  fileReportText,
  languageOf,
  LONGEST_SOURCE,
  runTrials,
  trialsFor,
  visibleName,
  type Candidate,
  type Compile,
  type FinishedRun,
  type SourceLanguage,
} from '../../lib/homework/index.ts';
import { isOn } from '../arguments.ts';
import { withText } from '../check/files.ts';
import type { Command } from '../command.ts';
import { EXIT, UsageError } from '../status.ts';
import type { Terminal } from '../terminal.ts';
import { compilerOfC } from './c.ts';
import { converse } from './converse.ts';
import { compilePython } from './python.ts';
import { hasFault, jsonOf, sentencesOf, type Outcome } from './report.ts';
import { runCommandText, runHelp } from './words.ts';
import { workplace } from './workplace.ts';

const { signal } = workplace;

async function readProgram(
  file: string,
  { language }: Terminal,
): Promise<[string, Exclude<SourceLanguage, 'Java'>]> {
  const text = runCommandText[language];
  const refuse = (reason: string): UsageError => new UsageError(text.cannotRun(visibleName(file), reason));
  const source = await withText(file, (content) => content);
  if (typeof source !== 'string') {
    const { problem } = source;
    const isOwn = ['missing', 'forbidden', 'unreadable'].includes(problem);
    throw refuse(
      problem === 'too-large'
        ? text.tooLong
        : isOwn
          ? fileReportText[language].problems[problem]
          : text.noProgram,
    );
  }
  if (Buffer.byteLength(source) > LONGEST_SOURCE) throw refuse(text.tooLong);
  const written = languageOf(source, file);
  if (!written || written === 'Java') throw refuse(written ? text.java : text.noProgram);
  return [source, written];
}

function chosen(
  { candidates }: FinishedRun,
  name: string | undefined,
  { language }: Terminal,
): Candidate | null {
  if (name === undefined) return candidates.find(({ isPlausible }) => isPlausible) ?? null;
  const isNamed = (each: Candidate): boolean => [each.name, ...each.name.split(/, |\./)].includes(name);
  const found = candidates.find(isNamed);
  if (found || candidates.length === 0) return found ?? null;
  const names = candidates.map((each) => each.name);
  throw new UsageError(runCommandText[language].noSuchArray(visibleName(name), names));
}

async function judged(run: FinishedRun, candidate: Candidate, size: Size): Promise<Partial<Outcome>> {
  const examination = await examine(run, { candidate, size }, workplace);
  const trials = trialsFor(examination);
  return { examination, trials: trials.length > 0 ? await runTrials(trials, examination, workplace) : null };
}

export const runCommand: Command = {
  operands: { usage: 'FILE', most: 1 },
  flags: {
    input: { value: 'TEXT', signed: true },
    board: { value: 'ROWSxCOLS' },
    watch: { value: 'NAME' },
    json: {},
  },
  help: runHelp,
  async run(args, terminal) {
    const [{ input, board, watch }, [file], isJson] = [args.flags, args.operands, isOn(args, 'json')];
    if (!file) throw new UsageError(runCommandText[terminal.language].missingFile);
    const size = board === undefined ? null : readSize(board, LONGEST_SIDE);
    const [source, written] = await readProgram(file, terminal);
    const compile: Compile = written === 'Python' ? compilePython : compilerOfC(written);
    const program = await compile(source, signal);

    let outcome: Outcome = { written, errors: [], run: null, watched: null, examination: null, trials: null };
    if ('errors' in program) outcome = { ...outcome, errors: program.errors };
    else {
      const { recording, ending } = await converse(program, input, isJson ? null : terminal, signal);
      const run = { source, program, recording, ending, candidates: finish(candidatesOf(recording)) };
      const watched = chosen(run, watch, terminal);
      outcome = { ...outcome, run, watched, ...(watched && size && (await judged(run, watched, size))) };
    }
    await terminal.printAll(
      isJson ? [JSON.stringify(jsonOf(outcome, terminal.language))] : sentencesOf(outcome, terminal),
    );
    return outcome.run?.ending.status === 'ended' && !hasFault(outcome) ? EXIT.success : EXIT.no;
  },
};
