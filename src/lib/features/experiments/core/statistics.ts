import type { Counters, RunResult } from '../../../engine/search/rules.ts';

/** A value that stands for several runs, and the run that it comes from. */
export interface Statistic<Member> {
  readonly value: number;
  /** True if the value could be greater without the limit. */
  readonly atLeast: boolean;
  readonly run: Member;
}

export const STATISTICS = ['least', 'median', 'most'] as const;

export type Spread<Member> = Readonly<Record<(typeof STATISTICS)[number], Statistic<Member>>>;

export const isCapped = (run: RunResult): boolean => run.outcome === 'limit';

/**
 * The range and median of at least one run. Of two middle runs the median takes the cheaper, so that it is
 * always a real run. A capped run can only move up the ranking, so it leaves every place below it exact.
 */
export function spreadOf<Member extends RunResult>(
  runs: readonly Member[],
  counter: keyof Counters,
): Spread<Member> {
  const ranked = [...runs].sort((a, b) => a[counter] - b[counter] || +isCapped(a) - +isCapped(b));
  const at = (place: number): Statistic<Member> => ({
    value: ranked[place][counter],
    atLeast: ranked.slice(0, place + 1).some(isCapped),
    run: ranked[place],
  });
  return { least: at(0), median: at((ranked.length - 1) >> 1), most: at(ranked.length - 1) };
}

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** 95% of a normal distribution lies within this many standard deviations. */
const Z = 1.959964;

/** Wilson's 95% score interval for a rate. Unlike the textbook one, it still has a width at 0% and 100%. */
export function wilsonInterval(successes: number, trials: number): Interval {
  const centre = (successes + (Z * Z) / 2) / (trials + Z * Z);
  const reach = (Z * Math.sqrt((successes * (trials - successes)) / trials + (Z * Z) / 4)) / (trials + Z * Z);
  return { low: successes === 0 ? 0 : centre - reach, high: successes === trials ? 1 : centre + reach };
}
