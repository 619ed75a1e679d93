// How much a case may take. A correct program in a slow language, or a clumsy one, must not run out.

import { traitsOf, type Work } from '../../engine/index.ts';
import { mostPlacementsOn, smallTreeOf } from './fairness.ts';
import type { Case, CaseRequest } from './request.ts';

const LEAST_SECONDS = 5;
const MOST_SECONDS = 200;
/** A quarter of what our own sorted search makes in Python. */
const PLACEMENTS_A_SECOND = 50_000;

/** Work is counted in loops and calls. This is for setting up and printing, and for an unlucky way to break ties. */
const LEAST_WORK = 10_000_000;
/** For a lab of one case. It lets plain search cross the chessboard from a corner, as the textbooks' does. */
const LEAST_WORK_ALONE = 400_000_000;
/** Several times what our own programs take. */
const WORK_A_PLACEMENT = { plain: 100, sorted: 400 };

export interface Limits {
  /** For a process. */
  readonly seconds: number;
  /** For a confined program. */
  readonly work: number;
}

export function* limitsFor(trial: Case, request: CaseRequest, isAlone = false): Work<Limits, void> {
  const placements = yield* mostPlacementsOn(trial, request, MOST_SECONDS * PLACEMENTS_A_SECOND);
  const { strategy } = request;
  const each = WORK_A_PLACEMENT[strategy && !traitsOf({ strategy }).sort ? 'plain' : 'sorted'];
  return {
    seconds: Math.max(LEAST_SECONDS, Math.ceil(placements / PLACEMENTS_A_SECOND)),
    work: (isAlone ? LEAST_WORK_ALONE : LEAST_WORK) + each * (smallTreeOf(trial) ?? placements),
  };
}
