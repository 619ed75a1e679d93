import { isFutile } from '../cost.ts';
import type { Job } from '../job.ts';
import { hasStart, RULES, searchOf, sidesIn, squareBoard, type Experiment, type Setup } from '../setup.ts';
import { growthText } from './words.ts';

/** Board by board, a job for each strategy. A board that lacks the start is left out. */
export const growthPlan = (setup: Setup): Job<'run' | 'starts'>[] =>
  sidesIn(setup.sizes)
    .map(squareBoard)
    .filter((size) => hasStart(setup, size))
    .flatMap((size) => setup.strategy.map((strategy) => searchOf(setup, size, strategy)))
    .map((search) => ({ kind: setup.start === 'all' ? 'starts' : 'run', search, forecast: setup.forecast }));

export const GROWTH: Experiment = {
  words: growthText,
  fields: ['sizes', 'start', 'strategy', 'score', ...RULES, 'counter', 'forecast', 'scale'],
  usual: {},
  longestSide: 100,
  takesAllStarts: true,
  allStartsLimit: 100_000,
  jobs: (setup) => growthPlan(setup).filter((job) => !isFutile(job)),
};
