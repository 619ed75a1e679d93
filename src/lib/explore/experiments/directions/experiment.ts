import { isPossible } from '../cost.ts';
import type { Job } from '../job.ts';
import { RULES, searchOf, type Experiment, type Setup } from '../setup.ts';
import { directionsText } from './words.ts';

export const directionsPlan = (setup: Setup): Job<'moves'>[] =>
  setup.strategy
    .map((strategy): Job<'moves'> => ({ kind: 'moves', search: searchOf(setup, setup.board, strategy) }))
    .filter(isPossible);

export const DIRECTIONS: Experiment = {
  words: directionsText,
  fields: ['board', 'start', 'strategy', 'score', ...RULES],
  usual: { board: { rows: 8, cols: 8 } },
  longestSide: 100,
  jobs: directionsPlan,
};
