import { CLOCKWISE, COUNTERCLOCKWISE } from '../../../engine/index.ts';
import { isPossible } from '../cost.ts';
import type { Job } from '../job.ts';
import { drawOrder } from '../sampling.ts';
import { searchOf, type Experiment, type Setup } from '../setup.ts';
import { orderLuckText } from './words.ts';

/** The two usual orders stand apart: in the sample they would bias it. No order is drawn twice. */
export function orderLuckPlan(setup: Setup): Record<'usual' | 'sampled', Job<'run'>[]> {
  const orders = new Set<string>();
  for (let draw = 0; orders.size < setup.samples; draw++) orders.add(drawOrder(setup.seed, draw));
  const plain = searchOf(setup, setup.board, 'dfs');
  const jobFor = (order: string): Job<'run'> => ({
    kind: 'run',
    search: { ...plain, order },
    forecast: setup.forecast,
  });
  return { usual: [CLOCKWISE, COUNTERCLOCKWISE].map(jobFor), sampled: [...orders].map(jobFor) };
}

export const ORDER_LUCK: Experiment = {
  words: orderLuckText,
  fields: ['board', 'start', 'samples', 'seed', 'limit', 'counter', 'forecast'],
  usual: { limit: 1_000_000, samples: 200 },
  longestSide: 20,
  mostSamples: 2000,
  jobs: (setup) => Object.values(orderLuckPlan(setup)).flat().filter(isPossible),
};
