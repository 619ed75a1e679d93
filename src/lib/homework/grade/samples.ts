// Sample runs of a lab, for its handout and its slide.

import { DEFAULTS, gridOf, Machine, type Work } from '../../engine/index.ts';
import { gridLines } from '../../base/index.ts';
import type { Lab } from './lab.ts';
import { labTrials, type Trial } from './trials.ts';

export interface Sample {
  readonly input: string;
  /** Null if there is no tour. */
  readonly board: string | null;
}

function sampleOf({ assignment, input, hasTour }: Trial): Sample[] {
  if (!hasTour) return [{ input: input.trimEnd(), board: null }];
  const { rows, cols, holes, start, strategy, order } = assignment;
  const search = { strategy: strategy ?? 'warnsdorff', order: order ?? DEFAULTS.order };
  const machine = new Machine({ ...DEFAULTS, rows, cols, holes, start, ...search });
  if (machine.finish() !== 'tour') return [];
  return [{ input: input.trimEnd(), board: [...gridLines(gridOf(assignment, machine.squares))].join('\n') }];
}

/** The first case with a tour, and the first with none. */
const samplesOf = (trials: readonly Trial[]): Sample[] =>
  [true, false].flatMap((wanted) =>
    trials
      .filter(({ hasTour }) => hasTour === wanted)
      .slice(0, 1)
      .flatMap(sampleOf),
  );

export interface Drawn {
  readonly trials: readonly Trial[];
  readonly samples: readonly Sample[];
}

export function* draw(lab: Lab): Work<Drawn, void> {
  const trials = yield* labTrials(lab);
  return { trials, samples: samplesOf(trials) };
}
