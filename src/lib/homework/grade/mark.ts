// The marks of one program's runs, and what to tell the student.

import { finish, type Coordinates } from '../../engine/index.ts';
import { inEachLanguage, type Dictionary, type Language } from '../../base/index.ts';
import { knownExistence } from '../assessment/assess.ts';
import type { Assignment } from '../assessment/assignment.ts';
import { decidingIndex, visibleName } from '../assessment/report.ts';
import type { Assessment, AssessmentReason, Doubt } from '../assessment/result.ts';
import { wordAssessment, wordImpossible } from '../assessment/words/assignment.ts';
import { originOf } from '../diagnosis/origin.ts';
import { wordOrigin } from '../diagnosis/words.ts';
import { unlessTooLarge } from '../reader/limits.ts';
import { pathOf, type CheckResult } from '../reader/result.ts';
import { wordCause } from '../reader/words/causes.ts';
import { wordNoTour } from '../reader/words/verdicts.ts';
import { judgeTrace, type TracedRun } from '../trace/judgement.ts';
import { wordTrace } from '../trace/words/trace.ts';
import { crashOf, isUnfinished, wasKilled } from './crash.ts';
import type { ProgramRun } from './program-run.ts';
import { reviewTogether, type Answer } from './together.ts';
import type { Trial } from './trials.ts';
import { wordExpected } from './words/expected.ts';
import { markText } from './words/marks.ts';

export interface CaseMark {
  readonly rows: number;
  readonly cols: number;
  readonly holes?: readonly Coordinates[];
  readonly start: Coordinates | null;
  readonly status: 'pass' | 'wrong' | 'unclear' | 'timeout' | 'crash';
  readonly input: string;
  readonly expected: string;
  /** For `pass`, `wrong` and `unclear`. */
  readonly reason?: AssessmentReason;
  readonly doubt?: Doubt;
  /** The rest are for a case that did not pass. */
  readonly diagnosis?: readonly string[];
  /** The last lines printed, made safe to show. */
  readonly output?: string;
}

type Reviewed = CheckResult & Assessment;

/** In characters. A search that has printed this much is not just slow. */
const MUCH_OUTPUT = 5000;
const LAST_LINES = 12;
const WIDEST_LINE = 160;

const tailOf = (text: string): string[] =>
  text
    .slice(-2 * LAST_LINES * WIDEST_LINE)
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '' && !/^@ -?\d/.test(line))
    .slice(-LAST_LINES)
    .map((line) => visibleName(line.slice(0, WIDEST_LINE).replaceAll('\t', ' ')));

function wordAnswer(result: Reviewed, assignment: Assignment, language: Language): string[] {
  const { reason } = result;
  const tour = result.tours.at(decidingIndex(result));
  if (reason === 'no-tour') return wordNoTour(result, language, assignment);
  return [
    wordAssessment(result, tour, assignment, language),
    ...wordImpossible(assignment, knownExistence(result, assignment), language),
    ...(tour?.cause && (reason === 'invalid' || reason === 'incomplete')
      ? [wordCause(tour.cause, language)]
      : []),
    ...(tour && reason === 'other-search' ? wordOrigin(finish(originOf(tour, pathOf(tour))), language) : []),
  ];
}

/** If the program prints a trace, that names the bug. */
function traced(
  stdout: string,
  ending: Pick<TracedRun, 'ended' | 'saysNone'>,
  { rows, cols, holes, start, columnFirst }: Assignment,
  language: Language,
): string[] {
  const judged = unlessTooLarge(() =>
    finish(
      judgeTrace(stdout, {
        rows,
        cols,
        holes,
        start,
        columnFirst,
        ...ending,
      }),
    ),
  );
  return judged && 'steps' in judged ? [...wordTrace(judged, language).finding] : [];
}

const wasCut = ({ stdout }: ProgramRun): boolean => /^@ cut\s*$/m.test(stdout);

function markWith(status: CaseMark['status'], { assignment, input }: Trial, language: Language): CaseMark {
  const { rows, cols, holes, start } = assignment;
  return { rows, cols, holes, start, status, input, expected: wordExpected(assignment, language) };
}

function markOf(trial: Trial, run: ProgramRun, result: Reviewed, language: Language): CaseMark {
  const text = markText[language];
  const { assignment, seconds, isQuickForAll } = trial;
  const { stdout, stderr, stopped, cause, beforeWaiting } = run;
  const saysNone = result.reason === 'wrongly-impossible' || undefined;
  const explained = (status: CaseMark['status'], diagnosis: string[], output = stdout): CaseMark => ({
    ...markWith(status, trial, language),
    diagnosis: [
      ...diagnosis,
      ...traced(
        output,
        { ended: status !== 'timeout' && status !== 'crash', saysNone },
        assignment,
        language,
      ),
    ],
    output: [...tailOf(output), ...tailOf(stderr)].join('\n'),
  });
  const answered = (output: string): CaseMark => {
    const { passes, reason, doubt } = result;
    if (passes) return { ...markWith('pass', trial, language), reason };
    const diagnosis = wordAnswer(result, assignment, language);
    return { ...explained(doubt ? 'unclear' : 'wrong', diagnosis, output), reason, doubt };
  };

  if (wasCut(run)) return explained('unclear', [text.cut]);
  // A program that offers another go has answered, whatever it does when nobody replies.
  if (beforeWaiting && !isUnfinished(result)) return answered(beforeWaiting);
  if (stopped) {
    const advice = {
      time: isQuickForAll || stdout.length > MUCH_OUTPUT ? text.wouldEnd : text.mayBeSlow,
      output: text.printLess,
      input: text.crashes['out-of-input'],
    }[stopped];
    const seen = cause?.[language] ?? (stopped === 'time' ? text.tooLong(seconds) : text.tooMuch);
    return explained('timeout', [seen, advice, ...(cause ? [] : [text.goAgain])]);
  }
  if (cause) return explained('crash', [cause[language]]);
  const crash = crashOf(run, result);
  if (!crash) return answered(stdout);
  return explained('crash', [
    run.signal ? text.killed(run.signal) : run.code ? text.exited(run.code) : text.reported,
    text.crashes[crash],
  ]);
}

/** What was broken off is no answer, and no sample of how the program answers. */
function answerIn(run: ProgramRun, { assignment }: Trial): Answer {
  const isWhole = !run.stopped && !run.cause && !wasKilled(run) && !wasCut(run);
  return isWhole
    ? { assignment, output: run.stdout, errors: run.stderr }
    : { assignment, output: run.beforeWaiting ?? '' };
}

export interface Attempt {
  readonly trials: readonly Trial[];
  /** One for each trial. */
  readonly runs: readonly ProgramRun[];
}

/** In both languages, so that a page can switch without running the program again. */
export function marksOf({ trials, runs }: Attempt): Dictionary<CaseMark[]> {
  const results = reviewTogether(runs.map((run, i) => answerIn(run, trials[i])));
  return inEachLanguage((language) => trials.map((trial, i) => markOf(trial, runs[i], results[i], language)));
}

/** For a program that cannot be started. */
export const unrunMarksOf = (trials: readonly Trial[], cause: string, language: Language): CaseMark[] =>
  trials.map((trial) => ({ ...markWith('crash', trial, language), diagnosis: [cause], output: '' }));
