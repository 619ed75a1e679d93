import { reasonAgainst, TIE_BREAKS } from '../../../engine/index.ts';
import { isPossible } from '../cost.ts';
import type { Job } from '../job.ts';
import { hasStart, searchOf, sidesIn, squareBoard, type Experiment, type Setup } from '../setup.ts';
import { tiesText } from './words.ts';

/** Every board of a short range; of a long one, its ends and these. They include the published ones. */
const TIE_SIDES = [6, 7, 8, 12, 20, 30, 50, 70];
const SHORT_RANGE = 16;

export function tiesPlan(setup: Setup): Job<'trials'>[] {
  const { sizes, samples } = setup;
  const anyStart = setup.start === 'all';
  return sidesIn(sizes)
    .filter((side) => sizes[1] - sizes[0] < SHORT_RANGE || sizes.includes(side) || TIE_SIDES.includes(side))
    .map(squareBoard)
    .filter((size) => hasStart(setup, size))
    .flatMap((size) => TIE_BREAKS.map((tieBreak) => ({ ...searchOf(setup, size, 'greedy'), tieBreak })))
    .map((search): Job<'trials'> => ({ kind: 'trials', search, samples, anyStart }))
    .filter(isPossible);
}

/** The sides whose boards have the start, but no tour from it. A board with any tour has one from its corner. */
export const tourlessSides = (setup: Setup): number[] =>
  sidesIn(setup.sizes).filter(
    (side) => hasStart(setup, squareBoard(side)) && reasonAgainst(searchOf(setup, squareBoard(side), 'dfs')),
  );

export const TIES: Experiment = {
  words: tiesText,
  fields: ['sizes', 'start', 'samples', 'seed'],
  usual: { sizes: [6, 100], samples: 100 },
  longestSide: 100,
  mostSamples: 100_000,
  takesAllStarts: true,
  jobs: tiesPlan,
};
