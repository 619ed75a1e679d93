// Sets a search that has no fault beside ours, and works out how long it would take to end.

import {
  coordinatesOf,
  DEFAULTS,
  finish,
  forecastOf,
  isRectangle,
  isWithinReach,
  mapProgress,
  type Amount,
  type Square,
  type Work,
} from '../../../engine/index.ts';
import { costOf } from '../../diagnosis/cost.ts';
import type { Judgement } from '../../trace/judgement.ts';

export interface Race {
  /** The placements that fewest exits first needs for a tour from the same start. Null if it finds none soon. */
  readonly ours: number | null;
  /** For a search that was stopped: the placements that its order of moves needs, if that order is known. */
  readonly needed: Amount | null;
}

export const OURS = { strategy: 'warnsdorff', order: DEFAULTS.order } as const;
const MOST_PLACEMENTS = 20_000;

type Raced = Pick<Judgement, 'size' | 'path' | 'closed'>;

const caseOf = ({ size, path, closed }: Raced): Parameters<typeof costOf>[0] => ({
  ...size,
  closed,
  start: coordinatesOf(size, path[0]),
});

/** Our path after this many placements. */
export function ourPathAt(judged: Raced, placements: number): Square[] {
  const run = placements > 0 && finish(costOf(caseOf(judged), OURS, Math.min(placements, MOST_PLACEMENTS)));
  return run ? [...run.path] : [];
}

export function* raceOf(judged: Judgement): Work<Race | null> {
  const { size, method, foundTour, isCut } = judged;
  if (judged.path.length === 0) return null;
  const ours = yield* costOf(caseOf(judged), OURS, MOST_PLACEMENTS);
  const { strategy, order } = method;
  const canTell = isCut && !foundTour && strategy && order && isRectangle(size);
  const settings = canTell && { ...DEFAULTS, ...caseOf(judged), strategy, order };
  const forecast =
    settings && isWithinReach(settings) ? yield* mapProgress(forecastOf(settings, 'rough'), () => 1) : null;
  return {
    ours: ours?.cost.outcome === 'tour' ? ours.cost.placements : null,
    needed: forecast?.placements ?? null,
  };
}
