// A job is one measurement of an experiment. These are the kinds, and what each gives back. All of it is plain JSON.

import type { Coordinates } from '../../../engine/board/board.ts';
import type { Counters, Outcome, RunResult, Settings } from '../../../engine/search/rules.ts';
import type { Estimate } from './probes.ts';
import type { Spread } from './statistics.ts';

type AnyJob = { readonly search: Settings } & (
  | { readonly kind: 'run' }
  | { readonly kind: 'moves' }
  | { readonly kind: 'starts' }
  | { readonly kind: 'trials'; readonly samples: number; readonly anyStart: boolean }
  | { readonly kind: 'probes'; readonly samples: number }
);

export type JobKind = AnyJob['kind'];
export type Job<Kind extends JobKind = JobKind> = AnyJob & { readonly kind: Kind };

export interface StartsResult {
  /** Starts with no tour. They are not run. */
  readonly impossible: number;
  readonly outcomes: Readonly<Record<Outcome, number>>;
  /** Null if every start is impossible. */
  readonly spreads: Readonly<
    Record<keyof Counters, Spread<RunResult & { readonly start: Coordinates }>>
  > | null;
}

export interface ResultOf {
  /** One search. */
  run: RunResult;
  /** One search, and how often its tour, if it found one, uses each move. */
  moves: RunResult & { readonly uses: readonly number[] | null };
  /** The search from every start that has a tour. */
  starts: StartsResult;
  /** Seeded trials. The example is the first that failed, or else the first of all. */
  trials: { readonly tours: number; readonly example: Pick<Settings, 'start' | 'order' | 'seed'> };
  probes: Estimate;
}

export type JobResult = ResultOf[JobKind];
