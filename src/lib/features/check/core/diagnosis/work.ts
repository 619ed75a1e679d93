import type { Machine } from '../../../../engine/search/machine.ts';
import { usesDegrees, type Outcome } from '../../../../engine/search/rules.ts';

/** Long work that pauses every few milliseconds, so that a worker can hear a cancel. It yields placements made. */
export type Work<Result> = Generator<number, Result, void>;

/** A placement that ranks its targets costs about this many plain ones. */
export const RANKING_COST = 16;

const SLICE = 1 << 20;

export function* run(machine: Machine): Work<Outcome> {
  const steps = usesDegrees(machine.rules.strategy) ? SLICE / RANKING_COST : SLICE;
  for (;;) {
    machine.advance(steps);
    yield machine.state.placements;
    if (machine.outcome) return machine.outcome;
  }
}

/** Does the work without pausing. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
