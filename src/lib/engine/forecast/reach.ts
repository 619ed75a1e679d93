// Which searches a forecast can follow. It is apart from the forecast, so that a page can ask without loading that.

import type { Shape } from '../board/board.ts';
import { hasRandomScore, tieBreakOf, type Rules } from '../search/rules.ts';
import { traitsOf } from '../search/strategies.ts';

export const LONGEST_FORECAST_SIDE = 30;

export const isWithinReach = ({ rows, cols }: Shape): boolean =>
  Math.max(rows, cols) <= LONGEST_FORECAST_SIDE;

/** A random tie or score is drawn from the number of placements so far, which a skipped branch leaves unknown. */
export type Hindrance = 'too-large' | 'random-ties' | 'random-score' | 'no-backtracking';

export function whyNoForecast(rules: Rules): Hindrance | null {
  if (!isWithinReach(rules)) return 'too-large';
  if (!traitsOf(rules).backtracks) return 'no-backtracking';
  if (hasRandomScore(rules)) return 'random-score';
  return tieBreakOf(rules) === 'random' ? 'random-ties' : null;
}
