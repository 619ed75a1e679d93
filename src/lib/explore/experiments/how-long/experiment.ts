import type { RectangleSettings } from '../../../engine/index.ts';
import { GREATEST_LIMIT } from '../../../base/index.ts';
import { isSmall } from '../cost.ts';
import type { Job } from '../job.ts';
import { hasStart, searchOf, sidesIn, squareBoard, type Experiment, type Setup } from '../setup.ts';
import { howLongText } from './words.ts';

interface TreePlan {
  /** Plain search that never stops at a tour. */
  readonly search: RectangleSettings;
  readonly estimate: Job<'tree'>;
  readonly exact: Job<'run'> | null;
}

/** The square boards, and the oblong between each two. */
export const howLongPlan = (setup: Setup): TreePlan[] =>
  sidesIn(setup.sizes)
    .flatMap((side) => [squareBoard(side), { rows: side, cols: side + 1 }])
    .slice(0, -1)
    .filter((size) => hasStart(setup, size))
    .map((size) => ({ ...searchOf(setup, size, 'dfs'), limit: GREATEST_LIMIT, tour: GREATEST_LIMIT }))
    .map((search) => ({
      search,
      estimate: { kind: 'tree', search, samples: setup.samples },
      exact: isSmall(search) ? { kind: 'run', search } : null,
    }));

export const HOW_LONG: Experiment = {
  words: howLongText,
  fields: ['sizes', 'start', 'samples', 'seed'],
  usual: { sizes: [4, 8], samples: 50_000 },
  // The CSV has plain numbers, and a much larger tree would pass 10^308.
  longestSide: 20,
  mostSamples: 1e9,
  needsSpeed: true,
  jobs: (setup) =>
    howLongPlan(setup).flatMap(({ estimate, exact }) => (exact ? [estimate, exact] : [estimate])),
};
