// The challenges, from the easiest. Each asks for a tour in so many placements from each of its starts.

import { mapProgress, mentions, type Name, type Work } from '../../engine/index.ts';
import { readScore, refusalFrom, type BestResult, type ResultsByChallenge } from '../../base/index.ts';
import { casesOn, resultOf, settingsOf, type RuleCase } from './runs.ts';
import { TRIAL_SIDES } from './trial.ts';

export interface Challenge {
  /** Results are stored under it, so a challenge that changes needs a new one. */
  readonly name: 'beat-dfs' | 'no-counting' | 'chessboard' | 'small-boards' | 'all-boards';
  readonly cases: readonly RuleCase[];
  /** The placements allowed from each start. */
  readonly allows: number | 'fewer-than-dfs' | 'no-backtrack';
  readonly bans?: readonly Name[];
}

export const BLIND_LIMIT = 1000;

export const CHALLENGES: readonly Challenge[] = [
  { name: 'beat-dfs', cases: [{ side: 6, start: [1, 1] }], allows: 'fewer-than-dfs' },
  { name: 'no-counting', cases: casesOn(8), allows: BLIND_LIMIT, bans: ['exits', 'lookahead'] },
  { name: 'chessboard', cases: casesOn(8), allows: 'no-backtrack' },
  { name: 'small-boards', cases: [5, 6, 7, 8].flatMap(casesOn), allows: 'no-backtrack' },
  { name: 'all-boards', cases: TRIAL_SIDES.flatMap(casesOn), allows: 'no-backtrack' },
];

export interface ChallengeMark extends BestResult {
  /** The first start that failed. */
  readonly miss: RuleCase | null;
  /** A name that the challenge forbids. The rule was then not run. */
  readonly banned: Name | null;
  /** Plain DFS's placements, where they are the figure to beat. */
  readonly toBeat: number | null;
}

export function* markOf({ cases, allows, bans }: Challenge, score: string): Work<ChallengeMark> {
  const banned = bans?.find((name) => mentions(score, name)) ?? null;
  let [passed, placements] = [0, 0];
  let miss: RuleCase | null = null;
  let toBeat: number | null = null;
  for (const each of banned ? [] : cases) {
    const settings = settingsOf(each, score);
    let limit = typeof allows === 'number' ? allows : each.side ** 2;
    if (allows === 'fewer-than-dfs') {
      toBeat = (yield* resultOf({ ...settings, strategy: 'dfs' })).placements;
      limit = toBeat - 1;
    }
    const result = yield* resultOf({ ...settings, limit });
    if (result.outcome === 'tour') [passed, placements] = [passed + 1, placements + result.placements];
    else miss ??= each;
  }
  return { score, passed, placements, miss, banned, toBeat };
}

/** A mark for each challenge. */
export function* marksOf(score: string): Work<ChallengeMark[]> {
  const marks: ChallengeMark[] = [];
  for (const challenge of CHALLENGES)
    marks.push(yield* mapProgress(markOf(challenge, score), () => marks.length / CHALLENGES.length));
  return marks;
}

export const isMet = ({ cases }: Challenge, { passed }: BestResult): boolean => passed === cases.length;

/** More starts passed, and then fewer placements. To pass none is no result. */
export const isBetter = (a: BestResult, b: BestResult | undefined): boolean =>
  b ? a.passed > b.passed || (a.passed === b.passed && a.placements < b.placements) : a.passed > 0;

/** The stored result, unless no run of this challenge could have given it. */
export function bestAt({ name, cases }: Challenge, stored: ResultsByChallenge): BestResult | undefined {
  const best = stored.get(name);
  if (!best || best.passed < 1 || best.passed > cases.length) return undefined;
  const isPossible = best.placements >= best.passed * cases[0].side ** 2;
  return isPossible && !refusalFrom(() => readScore(best.score)) ? best : undefined;
}

/** The stored results, with each of a rule's marks that is better. If none is, they are the very same. */
export const withMarks = (stored: ResultsByChallenge, marks: readonly BestResult[]): ResultsByChallenge =>
  CHALLENGES.reduce((results, challenge, i) => {
    if (!isBetter(marks[i], bestAt(challenge, stored))) return results;
    const { score, passed, placements } = marks[i];
    return new Map(results).set(challenge.name, { score, passed, placements });
  }, stored);

/** The better result at each challenge. */
export const bestOfBoth = (stored: ResultsByChallenge, other: ResultsByChallenge): ResultsByChallenge =>
  withMarks(
    stored,
    CHALLENGES.map((challenge) => bestAt(challenge, other) ?? { score: '', passed: 0, placements: 0 }),
  );
