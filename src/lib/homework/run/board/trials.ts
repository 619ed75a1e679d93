// Runs a program on other cases. Each is judged by the search that the program really makes, so if we misread its
// input, the case proves nothing and accuses no one.

import { coordinatesOf, reasonAgainst, type Coordinates } from '../../../engine/index.ts';
import type { Unshown } from '../../trace/conclusion.ts';
import { isWayToCount } from '../../trace/misstep.ts';
import { Recording } from '../record/recording.ts';
import { candidatesOf } from './candidates.ts';
import { crashOf, examine, judgementOf, type Examination, type Workplace } from './examine.ts';
import type { RunJudgement } from './judge.ts';
import { guessSize } from './size.ts';
import type { Trial } from './trial-inputs.ts';

export interface TrialsOutcome {
  readonly tried: number;
  /** No fault showed, and it found a tour or rightly found none. */
  readonly passed: number;
  readonly foundTour: boolean;
  /** Its search did not always begin on the start that we typed. */
  readonly ignoresStart: boolean;
  /** The parts of a search that some case put to the test. */
  readonly shown: readonly Unshown[];
  /** The smallest case with a fault or a crash, or else the smallest with a doubt. */
  readonly failure: {
    readonly trial: Trial;
    readonly examination: Examination;
    readonly isSure: boolean;
  } | null;
}

/** A plain search of a large board is stopped from most starts, which teaches nothing after the first few. */
const MOST_STOPPED = 3;

function partsShownBy({ unshown, fault, doubt }: RunJudgement): Unshown[] {
  if (fault || doubt) return [];
  // A search that never went back has not shown that it clears squares either.
  const parts: Unshown[] = unshown.includes('going-back')
    ? ['last-square']
    : ['going-back', 'clearing', 'last-square'];
  return parts.filter((part) => !unshown.includes(part));
}

function isPassed({
  foundTour,
  counted,
  verdict,
  doubt,
  isFirstOnly,
  searches,
  unshown,
}: RunJudgement): boolean {
  if (doubt || isFirstOnly || (!foundTour && unshown.includes('every-move'))) return false;
  return foundTour || !!counted || (verdict === 'sound' && !searches.some(({ gaveUp }) => gaveUp));
}

const hasTour = ({ size, start }: Trial): boolean =>
  !reasonAgainst({ ...size, start: start ?? [1, 1], closed: false });

/** With the row and the column in either order. */
function beginsAt({ start }: Trial, { size, searches }: RunJudgement): boolean {
  const sorted = (square: Coordinates): string => String([...square].sort());
  return !start || sorted(start) === sorted(coordinatesOf(size, searches[0].start));
}

async function attempt(trial: Trial, first: Examination, workplace: Workplace): Promise<Examination | null> {
  const { source, program } = first;
  const recording = new Recording();
  const job = { input: trial.input, isInputOver: true, startedAt: 0, effort: 0.25 };
  const ending = await program.run(job, (report) => recording.add(report), workplace.signal);
  const candidates = await workplace.perform(candidatesOf(recording));
  const candidate = candidates.find(({ name }) => name === first.candidate.name);
  if (!candidate?.isPlausible) return null;
  // A program that printed an open tour is not looking for closed ones.
  const own = judgementOf(first);
  const closed = own?.foundTour && !own.hidesTour && !own.doubt ? false : undefined;
  const searched = guessSize(candidate, recording);
  if (searched.rows > trial.size.rows + 1 && candidate.longest.length > trial.size.rows * trial.size.cols)
    return null;
  return examine(
    { source, program, recording, ending, candidates },
    { candidate, size: trial.size, closed },
    workplace,
  );
}

export async function runTrials(
  trials: readonly Trial[],
  first: Examination,
  workplace: Workplace,
  onProgress: (tried: number) => void = () => {},
): Promise<TrialsOutcome> {
  let [tried, passed, stopped, strayStarts, foundTour] = [0, 0, 0, 0, false];
  const own = judgementOf(first);
  const shown = new Set(own ? partsShownBy(own) : []);
  let failure: TrialsOutcome['failure'] = null;
  for (const trial of trials) {
    if (failure?.isSure || stopped >= MOST_STOPPED) break;
    if (trial.isSpare && shown.has('clearing')) continue;
    const examination = await attempt(trial, first, workplace);
    onProgress(++tried);
    const judged = examination && judgementOf(examination);
    // A start off the board may be our own misreading of its input.
    if (!examination || !judged || judged.path.length === 0) continue;
    const { status } = examination.ending;
    if (status === 'stopped') stopped++;
    // A program whose odd writes were excused by its tour must have had the chance to reach one.
    const isOdd = own?.doubt?.excuse === 'trial-marks' && (!hasTour(trial) || status !== 'ended');
    // This case may ask a question that the student's did not.
    const crash = crashOf(examination);
    const hasCrashed = !!crash && crash.kind !== 'end-of-input';
    // A right count has shown that it means to go on after a tour, or to leave the last square unmarked.
    const isMeant = !!own?.counted && isWayToCount(judged.doubt);
    if ((judged.fault && !isOdd) || hasCrashed) failure = { trial, examination, isSure: true };
    else if (judged.fault || (judged.doubt && !isMeant) || judged.misprint || judged.claimsTour)
      failure ??= own?.doubt ? null : { trial, examination, isSure: false };
    else if (!beginsAt(trial, judged)) strayStarts++;
    else if (isPassed(judged)) passed++;
    for (const part of partsShownBy(judged)) shown.add(part);
    foundTour ||= judged.foundTour && !judged.hidesTour;
  }
  return { tried, passed, foundTour, ignoresStart: strayStarts > 0, shown: [...shown], failure };
}
