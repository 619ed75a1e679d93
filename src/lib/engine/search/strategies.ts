// What each strategy does. The rest of the code asks this table, and does not test a strategy's name.

export interface StrategyTraits {
  /** How it sorts the free moves by s[]. Null keeps the move order, so there are no ties to break. */
  readonly sort: 'ascending' | 'descending' | null;
  /** Whether the views show s[]. */
  readonly showsDegrees: boolean;
  /** `each-try`: one check as each move is tried. `each-degree`: 8 on entering a square, and 8 for each free target. */
  readonly checks: 'each-try' | 'each-degree';
  /** Whether it goes on after a dead end. */
  readonly backtracks: boolean;
  /** Whether it usually ends long before its limit. Only guesses at time use this. */
  readonly isUsuallyQuick: boolean;
  /** The program in content/listings that is most like it. */
  readonly listing: 'dfs' | 'warnsdorff';
}

const WARNSDORFF: StrategyTraits = {
  sort: 'ascending',
  showsDegrees: true,
  checks: 'each-degree',
  backtracks: true,
  isUsuallyQuick: true,
  listing: 'warnsdorff',
};

const TRAITS = {
  dfs: {
    sort: null,
    showsDegrees: false,
    checks: 'each-try',
    backtracks: true,
    isUsuallyQuick: false,
    listing: 'dfs',
  },
  warnsdorff: WARNSDORFF,
  greedy: { ...WARNSDORFF, backtracks: false },
  reverse: { ...WARNSDORFF, sort: 'descending', isUsuallyQuick: false },
} satisfies Record<string, StrategyTraits>;

export type Strategy = keyof typeof TRAITS;

export const STRATEGIES = Object.keys(TRAITS) as readonly Strategy[];

export const traitsOf = ({ strategy }: { readonly strategy: Strategy }): StrategyTraits => TRAITS[strategy];
