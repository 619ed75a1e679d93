// Compiles a stage in C or Python, and runs its cases until one fails.

import { READER_LANGUAGE_NAMES } from '../../../base/index.ts';
import {
  candidatesOf,
  examine,
  Film,
  judgementOf,
  readTrace,
  Recording,
  wordEnding,
  wordMessage,
  wordRun,
  type Compile,
  type Examination,
  type FinishedRun,
  type Message,
  type Program,
  type Workplace,
} from '../../../homework/index.ts';
import { functionIn, isWithin, lineOfFunction, replacing, type SourceText } from '../functions.ts';
import { inputOf, type StageCase } from '../stages.ts';
import { findingText } from '../words/findings.ts';
import { judgeCase, type Sighting } from './case.ts';
import type { Attempt, CaseResult, Finding } from './finding.ts';
import { recursionFinding, unwrittenFinding } from './source.ts';

export interface Bench extends Workplace {
  readonly compile: Compile;
}

export interface StageOutcome {
  readonly errors: readonly Message[];
  /** In the order of the cases, up to the first that surely fails. */
  readonly results: readonly CaseResult[];
  /** The smallest case that surely fails, or else the smallest in doubt. */
  readonly failure: (CaseResult & { readonly finding: Finding }) | null;
}

/** About a second. The small cases need far less, in any order of moves. */
const EFFORT = 1;

function mishapsOf(
  { ending, recording }: FinishedRun,
  attempt: Attempt,
): Pick<Sighting, 'accident' | 'unended'> {
  const written = READER_LANGUAGE_NAMES[attempt.source.language];
  const told = (kind: Finding['kind'], message: Message): Finding => {
    const sentences = [wordMessage(message, written, attempt.page)];
    return { kind, isSure: true, sentences, line: message.line, isExact: true };
  };
  const stray = recording.warnings.find(({ kind }) => kind.endsWith('index'));
  const sentences = [wordEnding(ending, written, attempt.page)];
  return {
    accident: ending.status === 'crash' ? told('crash', ending.message) : stray ? told('index', stray) : null,
    unended:
      ending.status === 'stopped' ? { kind: 'endless', isSure: true, sentences, line: ending.line } : null,
  };
}

function explained(
  examination: Examination,
  isSure: boolean,
  attempt: Attempt,
): ReturnType<Sighting['explain']> {
  const judged = judgementOf(examination);
  const proved = judged && isSure ? { ...judged, fault: judged.fault ?? judged.doubt, doubt: null } : null;
  const written = READER_LANGUAGE_NAMES[attempt.source.language];
  const { sentences } = wordRun(
    { ...examination, judged: proved ?? examination.judged },
    null,
    written,
    attempt.page,
  );
  return { sentences, line: examination.lead?.clue.line ?? null, isExact: examination.lead?.isExact };
}

async function sight(attempt: Attempt, program: Program, given: StageCase, bench: Bench): Promise<Sighting> {
  const recording = new Recording();
  // A demonstration is left waiting for one more Enter, as it would be at a keyboard.
  const job = { input: inputOf(given), isInputOver: !given.enters, startedAt: 0, effort: EFFORT };
  const ending = await program.run(job, (report) => recording.add(report), bench.signal);
  const candidates = await bench.perform(candidatesOf(recording));
  const run = { source: attempt.source.text, program, recording, ending, candidates };
  const seen = {
    given,
    output: recording.lines,
    isWaiting: ending.status === 'waiting',
    ...mishapsOf(run, attempt),
  };
  const unjudged = { ...seen, judged: null, explain: () => ({ sentences: [], line: null }) };

  const candidate =
    candidates.find(({ name }) => name === 'board') ?? candidates.find((each) => each.isPlausible);
  if (!candidate) return { ...unjudged, marks: readTrace('').marks };
  if (attempt.stage.number === 1) {
    const film = new Film(recording, candidate.view);
    await bench.perform(film.extend());
    return { ...unjudged, marks: await bench.perform(film.marks()) };
  }
  const size = { rows: given.rows, cols: given.cols };
  const examination = await examine(run, { candidate, size, closed: false }, bench);
  return {
    ...seen,
    marks: await bench.perform(examination.film.marks()),
    judged: judgementOf(examination),
    explain: (isSure) => explained(examination, isSure, attempt),
  };
}

const hasFinding = (result: CaseResult): result is CaseResult & { finding: Finding } => !!result.finding;

async function runCases(attempt: Attempt, bench: Bench): Promise<StageOutcome> {
  const program = await bench.compile(attempt.source.text, bench.signal);
  if ('errors' in program) return { errors: program.errors, results: [], failure: null };
  const results: CaseResult[] = [];
  for (const given of attempt.stage.cases) {
    const result = judgeCase(attempt, await sight(attempt, program, given, bench));
    results.push({ ...result, finding: result.finding ?? recursionFinding(attempt) });
    if (results.at(-1)?.finding?.isSure) break;
  }
  const failed = results.filter(hasFinding);
  return {
    errors: [],
    results,
    failure: failed.find(({ finding }) => finding.isSure) ?? failed.at(0) ?? null,
  };
}

/** The one function whose replacement by ours makes every case pass. */
async function culpritOf(attempt: Attempt, answer: SourceText, bench: Bench): Promise<string | null> {
  for (const name of attempt.stage.tasks) {
    const source = replacing(attempt.source, name, functionIn(answer, name) ?? '');
    const outcome = source && (await runCases({ ...attempt, source }, bench));
    if (outcome && outcome.errors.length === 0 && !outcome.failure) return name;
  }
  return null;
}

async function located(
  finding: Finding,
  attempt: Attempt,
  answer: SourceText,
  bench: Bench,
): Promise<Finding> {
  const unwritten = unwrittenFinding(attempt);
  if (unwritten) return unwritten;
  const { stage, source, page } = attempt;
  const name = stage.tasks.length > 1 && !finding.isExact && (await culpritOf(attempt, answer, bench));
  if (!name) return finding;
  const line = isWithin(source, name, finding.line) ? finding.line : lineOfFunction(source, name);
  // What happened still holds. Our guesses at where to look are no longer needed.
  return { ...finding, line, sentences: [finding.sentences[0], findingText[page].culprit(name)] };
}

/** `answer` is our own program for the stage. */
export async function runStage(attempt: Attempt, answer: SourceText, bench: Bench): Promise<StageOutcome> {
  const outcome = await runCases(attempt, bench);
  const { failure } = outcome;
  if (!failure?.finding.isSure) return outcome;
  return {
    ...outcome,
    failure: { ...failure, finding: await located(failure.finding, attempt, answer, bench) },
  };
}
