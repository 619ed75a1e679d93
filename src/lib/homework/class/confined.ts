// Runs a compiled program on one case, where it can reach nothing but its console.

import { inEachLanguage } from '../../base/index.ts';
import type { ProgramRun } from '../grade/program-run.ts';
import type { Trial } from '../grade/trials.ts';
import { candidatesOf } from '../run/board/candidates.ts';
import { examine, type Examination, type Workplace } from '../run/board/examine.ts';
import { WORK_AN_EFFORT, type Ending, type Job, type Message, type Program } from '../run/program.ts';
import { Recording } from '../run/record/recording.ts';
import type { Joined } from './join.ts';
import { wordEndingIn } from './words/places.ts';

export interface Compiled {
  readonly joined: Joined;
  readonly program: Program;
}

export interface ConfinedRun extends ProgramRun {
  readonly crash: Message | null;
}

/** Enough to see most faults. Watching is several times slower than running. */
const WATCHED_EFFORT = 0.25;

const STOPPED = { effort: 'time', reader: 'time', output: 'output', input: 'input' } as const;

async function recorded(
  program: Program,
  job: Omit<Job, 'startedAt'>,
  signal: AbortSignal,
): Promise<[Recording, Ending]> {
  const recording = new Recording();
  // With the same clock, a program that shuffles its moves gets the same mark each time.
  const ending = await program.run(
    { ...job, startedAt: 0, isCase: true },
    (report) => recording.add(report),
    signal,
  );
  // C's scanf takes a space or a new line alike, so `int(input())` in Python is given a line for each number.
  const wantsLines =
    ending.status === 'crash' && ending.message.kind === 'several-numbers' && job.input.includes(' ');
  return wantsLines
    ? recorded(program, { ...job, input: job.input.replace(/ +/g, '\n') }, signal)
    : [recording, ending];
}

/**
 * A program may read on after its case: to ask whether to go again, or to find the end of the file. So it is first
 * halted there, and only then given that end.
 */
export async function runCase(
  { program, joined }: Compiled,
  trial: Trial,
  signal: AbortSignal,
): Promise<ConfinedRun> {
  const effort = trial.work / WORK_AN_EFFORT[joined.language === 'Python' ? 'Python' : 'C'];
  const job = { input: trial.input, effort, isUnwatched: true };
  const first = await recorded(program, { ...job, isInputOver: false }, signal);
  const hasWaited = first[1].status === 'waiting';
  const [recording, ending] = hasWaited
    ? await recorded(program, { ...job, isInputOver: true }, signal)
    : first;
  const run = {
    stdout: recording.lines,
    stderr: '',
    signal: null,
    hasRead: recording.console.some(({ isInput }) => isInput),
  };
  if (ending.status === 'ended') return { ...run, stopped: null, code: ending.exitCode, crash: null };
  return {
    ...run,
    code: null,
    stopped: ending.status === 'stopped' ? STOPPED[ending.limit] : null,
    crash: ending.status === 'crash' ? ending.message : null,
    cause: inEachLanguage((language) => wordEndingIn(joined, ending, language)),
    beforeWaiting: hasWaited ? first[0].lines : undefined,
  };
}

/** Its search on this case, judged by the array that looks most like its board. Null if none does. */
export async function watchCase(
  { program, joined }: Compiled,
  { input, assignment }: Trial,
  workplace: Workplace,
): Promise<Examination | null> {
  const job = { input, effort: WATCHED_EFFORT, isInputOver: true };
  const [recording, ending] = await recorded(program, job, workplace.signal);
  const candidates = await workplace.perform(candidatesOf(recording));
  const candidate = candidates.find(({ isPlausible }) => isPlausible);
  if (!candidate) return null;
  const { rows, cols, holes } = assignment;
  const run = { source: joined.text, program, recording, ending, candidates };
  return examine(run, { candidate, size: { rows, cols, holes }, closed: false }, workplace);
}
