// Roughly how long a search's steps take, and so how many to take between two pauses.

import { tourLengthOf } from '../board/board.ts';
import type { Work } from '../work.ts';
import type { Machine } from './machine.ts';
import { tieBreakOf, type Outcome, type Rules } from './rules.ts';
import { traitsOf } from './strategies.ts';

// In nanoseconds, on one core of an ordinary laptop.
const PLAIN_PLACEMENT = 35;
const SORTED_PLACEMENT = 130;
const TIE_BREAK = 300;
const SCORE_PER_CHARACTER = 15;
const PRUNING_PER_SQUARE = 15;
const BETWEEN_PAUSES = 2e6;

/** Placements a second, where a time is given for no device in particular: about what plain search makes in C. */
export const REFERENCE_SPEED = 1e8;

export const nanosecondsPerPlacement = (rules: Rules): number =>
  (traitsOf(rules).sort ? SORTED_PLACEMENT : PLAIN_PLACEMENT) +
  (traitsOf(rules).byScore ? SCORE_PER_CHARACTER * rules.score.length : 0) +
  (tieBreakOf(rules) === 'first' ? 0 : TIE_BREAK) +
  (rules.prune ? PRUNING_PER_SQUARE * tourLengthOf(rules) : 0);

/** Every other step is a backtrack, which costs next to nothing. */
export const stepsBetweenPauses = (rules: Rules): number =>
  2 * Math.ceil(BETWEEN_PAUSES / nanosecondsPerPlacement(rules));

/** Runs a search to its end. It yields the placements made. */
export function* searchToEnd(machine: Machine): Work<Outcome> {
  const steps = stepsBetweenPauses(machine.rules);
  while (machine.outcome === null) {
    machine.advance(steps);
    yield machine.state.placements;
  }
  return machine.outcome;
}
