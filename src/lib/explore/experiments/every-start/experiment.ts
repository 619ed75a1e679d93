import { areaOf, coordinatesOf } from '../../../engine/index.ts';
import { isPossible } from '../cost.ts';
import type { Job } from '../job.ts';
import { RULES, searchOf, type Experiment, type Setup } from '../setup.ts';
import { everyStartText } from './words.ts';

/** For each of the two searches, a job for every square. */
export const everyStartPlan = (setup: Setup): Job<'run'>[][] =>
  setup.strategy.map((strategy) =>
    Array.from({ length: areaOf(setup.board) }, (_, square) => ({
      kind: 'run',
      search: { ...searchOf(setup, setup.board, strategy), start: coordinatesOf(setup.board, square) },
      forecast: setup.forecast,
    })),
  );

export const EVERY_START: Experiment = {
  words: everyStartText,
  fields: ['board', ...RULES, 'counter', 'forecast', 'strategy', 'score'],
  usual: { limit: 1_000_000 },
  longestSide: 20,
  // There is room for two maps, so the reader's rule takes the place of plain search.
  onlySearches: { usual: ['dfs', 'warnsdorff'], scored: ['warnsdorff', 'custom'] },
  jobs: (setup) => everyStartPlan(setup).flat().filter(isPossible),
};
