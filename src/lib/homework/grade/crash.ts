// Whether a run crashed. A status alone is no crash: programs end with 1 or -1 for "no tour", and `void main`
// with anything.

import type { Assessment } from '../assessment/result.ts';
import { ranOutOfInput, reportsCrash, reportsOverflow } from '../reader/crashes.ts';
import type { ProgramRun } from './program-run.ts';

export type Crash = 'stack-overflow' | 'out-of-input' | 'other';

const WINDOWS_OVERFLOW = 0xc00000fd;

/** Windows has no signals, and reports a crash as a status that begins with 0xC. */
export const wasKilled = ({ code, signal }: ProgramRun): boolean =>
  signal !== null || (code ?? 0) >>> 28 === 0xc;

export const isUnfinished = ({ reason, doubt }: Assessment): boolean =>
  doubt === 'form' ||
  ['no-tour', 'incomplete', 'crashed', 'impossible-not-said', 'same-words'].includes(reason);

export function crashOf(run: ProgramRun, assessment: Assessment): Crash | null {
  const { code, stderr } = run;
  const { reason, doubt } = assessment;
  // A last "Press Enter to exit" finds no input, and that spoils no answer.
  if (!wasKilled(run) && ranOutOfInput(stderr)) return isUnfinished(assessment) ? 'out-of-input' : null;
  // Some programs throw their "no tour" as an exception.
  const hasFailed = code !== 0 && doubt !== 'wording' && (reportsCrash(stderr) || reason === 'no-tour');
  if (!wasKilled(run) && !hasFailed && reason !== 'crashed') return null;
  return reportsOverflow(stderr) || code === WINDOWS_OVERFLOW ? 'stack-overflow' : 'other';
}
