// What each strategy does. Code that serves any strategy asks this table, and does not test a name.

import { mentions } from '../score/expression.ts';

/** `sort` is how the free moves are ordered by s[]. Without one, the move order holds and there are no ties to break. */
type Ordering =
  /** One check as each move is tried. The machine counts these by the move order, so they allow no sort. */
  | { readonly sort: null; readonly checks: 'each-try' }
  /** 8 checks on entering a square. `each-degree` adds 8 for each free target, to work out its s. */
  | { readonly sort: 'ascending' | 'descending'; readonly checks: 'each-move' | 'each-degree' };

export type StrategyTraits = Ordering & {
  /** Whether the views show s[]. */
  readonly showsDegrees: boolean;
  /** Whether s counts visited squares too, so that it never changes. */
  readonly onEmptyBoard: boolean;
  /** Whether s is the reader's score, and no count of squares. */
  readonly byScore: boolean;
  /** Whether it goes on after a dead end. */
  readonly backtracks: boolean;
  /** Whether it usually ends long before its limit. Only guesses at time use this. */
  readonly isUsuallyQuick: boolean;
  /** The program in content/listings that is most like it. */
  readonly listing: 'dfs' | 'warnsdorff';
};

const WARNSDORFF = {
  sort: 'ascending',
  showsDegrees: true,
  onEmptyBoard: false,
  byScore: false,
  checks: 'each-degree',
  backtracks: true,
  isUsuallyQuick: true,
  listing: 'warnsdorff',
} as const;

const TRAITS = {
  dfs: {
    sort: null,
    showsDegrees: false,
    onEmptyBoard: false,
    byScore: false,
    checks: 'each-try',
    backtracks: true,
    isUsuallyQuick: false,
    listing: 'dfs',
  },
  warnsdorff: WARNSDORFF,
  greedy: { ...WARNSDORFF, backtracks: false },
  reverse: { ...WARNSDORFF, sort: 'descending', isUsuallyQuick: false },
  static: { ...WARNSDORFF, onEmptyBoard: true, checks: 'each-move', isUsuallyQuick: false },
  custom: { ...WARNSDORFF, byScore: true, isUsuallyQuick: false },
} satisfies Record<string, StrategyTraits>;

/** In a dead branch every free target is placed in its turn, so its checks follow from its size. */
export const CHECKS_PER_PLACEMENT: Record<Ordering['checks'], number> = {
  'each-try': 8,
  'each-move': 8,
  'each-degree': 16,
};

export type Strategy = keyof typeof TRAITS;

export const STRATEGIES = Object.keys(TRAITS) as readonly Strategy[];

/** A strategy that its name describes in full, so that an assignment can ask for it. */
export type NamedStrategy = Exclude<Strategy, 'custom'>;

export const NAMED_STRATEGIES = STRATEGIES.filter((strategy) => strategy !== 'custom');

const SCORE_OF_PLACE: StrategyTraits = { ...TRAITS.custom, checks: 'each-move' };

type Described =
  { readonly strategy: NamedStrategy } | { readonly strategy: Strategy; readonly score: string };

/** A score is charged for its targets' degrees only if it uses them. */
export function traitsOf(rules: Described): StrategyTraits {
  if (rules.strategy !== 'custom') return TRAITS[rules.strategy];
  return mentions(rules.score, 'exits') || mentions(rules.score, 'lookahead')
    ? TRAITS.custom
    : SCORE_OF_PLACE;
}
