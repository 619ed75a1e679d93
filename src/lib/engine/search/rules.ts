import type { Coordinates, Shape, Size } from '../board/board.ts';
import { CLOCKWISE, type Order } from '../board/moves.ts';
import { mentions } from '../score/expression.ts';
import { traitsOf, type Strategy } from './strategies.ts';

export const TIE_BREAKS = ['first', 'random', 'far', 'lookahead'] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

export type Outcome = 'tour' | 'exhausted' | 'limit' | 'stuck';

/** Everything that decides which steps a search takes. */
export interface Rules extends Shape {
  readonly start: Coordinates;
  readonly strategy: Strategy;
  /** The text of a score, which must parse. Only `custom` reads it. */
  readonly score: string;
  readonly order: Order;
  readonly tieBreak: TieBreak;
  readonly seed: number;
  readonly prune: boolean;
  readonly closed: boolean;
}

/** Where a search stops. Raising either one lets the same search go on. */
export interface Stop {
  /** Stop right after this placement. */
  readonly limit: number;
  /** Stop at this tour, counted from 1; earlier ones are treated as dead ends. */
  readonly tour: number;
}

export type Settings = Rules & Stop;

/** For what cannot take holes. */
export type RectangleSettings = Settings & Size;

export interface Counters {
  readonly placements: number;
  readonly backtracks: number;
  readonly checks: number;
}

/** How one search ended, and its three counts. With the outcome `limit`, they are only lower bounds. */
export interface RunResult extends Counters {
  readonly outcome: Outcome;
}

export const COUNTERS = ['placements', 'backtracks', 'checks'] as const;

export const DEFAULTS: Omit<Settings, keyof Shape> = {
  start: [1, 1],
  strategy: 'warnsdorff',
  score: 'exits',
  order: CLOCKWISE,
  tieBreak: 'first',
  seed: 1,
  prune: false,
  closed: false,
  limit: 100_000_000,
  tour: 1,
};

/** The tie-break that has an effect on the search. */
export const tieBreakOf = (rules: Rules): TieBreak => (traitsOf(rules).sort ? rules.tieBreak : 'first');

export const hasRandomScore = (rules: Rules): boolean =>
  traitsOf(rules).byScore && mentions(rules.score, 'random');

/** Whether the seed has an effect on the search. */
export const isRandom = (rules: Rules): boolean => tieBreakOf(rules) === 'random' || hasRandomScore(rules);

/**
 * Equal only for rules that take the same steps, so it can key a cache. A rule that the search ignores is left
 * out. A new field of `Rules` does not compile until it is listed here.
 */
export function identityOf(rules: Rules): string {
  const { rows, cols, holes = [], start, strategy, order, prune, closed } = rules;
  const tieBreak = tieBreakOf(rules);
  const seed = isRandom(rules) ? rules.seed : null;
  const score = traitsOf(rules).byScore ? rules.score : null;
  const fields: Record<keyof Rules, unknown> = {
    rows,
    cols,
    holes,
    start,
    strategy,
    score,
    order,
    tieBreak,
    seed,
    prune,
    closed,
  };
  return JSON.stringify(fields);
}

export const sameRules = (a: Rules, b: Rules): boolean => identityOf(a) === identityOf(b);
