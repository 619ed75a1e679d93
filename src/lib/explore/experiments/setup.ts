// What an experiment is asked to do. All share one shape, and each reads the fields that it lists.

import {
  contains,
  DEFAULTS,
  isRandom,
  type Coordinates,
  type Counters,
  type RectangleSettings,
  type Rules,
  type Size,
  type Strategy,
} from '../../engine/index.ts';
import type { Dictionary } from '../../base/index.ts';
import type { Job } from './job.ts';
import type { ExperimentName } from './list.ts';

export const SCALES = ['log', 'linear'] as const;
export type Scale = (typeof SCALES)[number];

/** The shortest and the longest side. */
export type Sizes = readonly [least: number, most: number];

export interface Setup extends Pick<Rules, 'score' | 'order' | 'tieBreak' | 'seed' | 'prune' | 'closed'> {
  readonly experiment: ExperimentName;
  readonly sizes: Sizes;
  readonly board: Size;
  readonly start: Coordinates | 'all';
  readonly strategy: readonly Strategy[];
  readonly limit: number;
  /** Whether a search that reaches the limit is followed to its end by a forecast. */
  readonly forecast: boolean;
  /** Orders, trials or sampled paths for each point. */
  readonly samples: number;
  /** These two change only the view. */
  readonly counter: keyof Counters;
  readonly scale: Scale;
}

export type SetupField = Exclude<keyof Setup, 'experiment'>;

/** All that the site, the build and the command know of an experiment, but for its report. */
export interface Experiment {
  readonly words: Dictionary<{ readonly name: string; readonly question: string }>;
  /** In the sequence that they are read: a start depends on the board, and the usual limit on the start. */
  readonly fields: readonly SetupField[];
  /** Where its defaults differ from the others'. */
  readonly usual: Partial<Setup>;
  readonly longestSide: number;
  readonly mostSamples?: number;
  readonly takesAllStarts?: boolean;
  /** Trying every start means many more runs, so each may get a lower limit by default. */
  readonly allStartsLimit?: number;
  /** Allows only these two lists of searches: one without the reader's rule, and one with it. */
  readonly onlySearches?: Readonly<Record<'usual' | 'scored', readonly Strategy[]>>;
  /** Whether its report needs this device's speed. */
  readonly needsSpeed?: boolean;
  /** Everything that must be computed for a setup. */
  jobs(setup: Setup): Job[];
}

export const RULES: readonly SetupField[] = ['order', 'tieBreak', 'seed', 'prune', 'closed', 'limit'];

export const squareBoard = (side: number): Size => ({ rows: side, cols: side });

export const sidesIn = ([least, most]: Sizes): number[] =>
  Array.from({ length: most - least + 1 }, (_, i) => least + i);

export const hasStart = ({ start }: Setup, size: Size): boolean => start === 'all' || contains(size, start);

/** One search under the setup's rules. */
export function searchOf(setup: Setup, { rows, cols }: Size, strategy: Strategy): RectangleSettings {
  const { score, order, tieBreak, seed, prune, closed, limit } = setup;
  const start = setup.start === 'all' ? DEFAULTS.start : setup.start;
  return { rows, cols, start, strategy, score, order, tieBreak, seed, prune, closed, limit, tour: 1 };
}

export const usesScore = (setup: Setup): boolean => setup.strategy.includes('custom');

/** Whether the seed decides any step of the searches. */
export const usesSeed = (setup: Setup): boolean =>
  setup.tieBreak === 'random' || (usesScore(setup) && isRandom(searchOf(setup, setup.board, 'custom')));
