// The five stages of the reader's program. Our answer to each is content/listings/short/stageN, in each language.

import type { Coordinates, Size } from '../../engine/index.ts';
import type { Tallies } from '../../base/index.ts';

export interface StageCase extends Size {
  readonly start: Coordinates;
  /** How often Enter is pressed after the start. */
  readonly enters?: number;
}

/** What a stage's program must do beyond giving the right answer. */
export type Demand = 'fewest-exits' | 'no-recursion' | 'pictures';

export interface BuildStep {
  readonly number: number;
  /** The stages that it can grow from, the best first. The last is where our own skeleton comes from. */
  readonly growsFrom: readonly number[];
  /** The functions that the reader writes, as C names them. Each is left empty, unless it is in `keeps`. */
  readonly tasks: readonly string[];
  /** Tasks that change a function which the reader has already written. */
  readonly keeps: readonly string[];
  /** Our own functions that it adds or replaces. */
  readonly gives: readonly string[];
  /** A variable from each paragraph of data that it adds. */
  readonly data: readonly string[];
  readonly drops: readonly string[];
  readonly demands: readonly Demand[];
  /** From the smallest. */
  readonly cases: readonly StageCase[];
  /** For Java, which the reader runs by hand. Each prints little in any order of moves. */
  readonly pastedCases: readonly StageCase[];
}

const on = (rows: number, cols: number, ...start: Coordinates): StageCase => ({ rows, cols, start });

const NOTHING = { keeps: [], gives: [], data: [], drops: [], demands: [] };

/** A whole tree tries every move at every edge, so the cases with no tour find the most. */
const SMALL_CASES = [on(3, 4, 1, 1), on(3, 4, 2, 2), on(4, 3, 4, 3), on(4, 4, 1, 1), on(3, 7, 1, 3)];
const SORTED_CASES = [...SMALL_CASES, on(5, 5, 1, 1), on(8, 8, 6, 5), on(8, 8, 1, 1)];

export const STAGES: readonly BuildStep[] = [
  {
    ...NOTHING,
    number: 1,
    growsFrom: [],
    tasks: ['isFree', 'firstMove'],
    cases: [on(3, 3, 1, 1), on(3, 3, 3, 2), on(3, 4, 2, 4), on(4, 3, 1, 3), on(4, 6, 3, 2), on(5, 5, 1, 1)],
    pastedCases: [on(3, 3, 1, 2), on(6, 4, 2, 3)],
  },
  {
    ...NOTHING,
    number: 2,
    growsFrom: [1],
    tasks: ['visit'],
    gives: ['search', 'main'],
    data: ['placements'],
    drops: ['firstMove', 'walk'],
    cases: [...SMALL_CASES, on(5, 5, 1, 1)],
    pastedCases: [on(3, 4, 2, 2), on(4, 3, 4, 3), on(3, 4, 2, 4)],
  },
  {
    ...NOTHING,
    number: 3,
    growsFrom: [2],
    tasks: ['degree', 'sortMoves', 'visit'],
    keeps: ['visit'],
    demands: ['fewest-exits'],
    cases: SORTED_CASES,
    pastedCases: [on(3, 4, 2, 2), on(3, 7, 1, 3), on(6, 7, 3, 4)],
  },
  {
    ...NOTHING,
    number: 4,
    growsFrom: [3],
    tasks: ['push', 'pop', 'search'],
    data: ['tried'],
    drops: ['visit'],
    demands: ['fewest-exits', 'no-recursion'],
    cases: SORTED_CASES,
    pastedCases: [on(4, 3, 3, 2), on(7, 3, 3, 1), on(7, 6, 4, 3)],
  },
  {
    ...NOTHING,
    number: 5,
    growsFrom: [4, 3],
    tasks: ['draw', 'showTour'],
    gives: ['hasTour', 'waitEnter', 'main'],
    demands: ['fewest-exits', 'pictures'],
    cases: [
      { ...on(3, 4, 1, 1), enters: 12 },
      { ...on(5, 4, 1, 1), enters: 3 },
      on(7, 7, 1, 2),
      { ...on(10, 9, 1, 1), enters: 90 },
    ],
    pastedCases: [{ ...on(4, 3, 4, 3), enters: 12 }],
  },
];

/** On any page: a stage was once part of a lesson, and an author may put it in another. */
export const isPassed = (tallies: Tallies, stage: number): boolean =>
  [...tallies.values()].some((exercises) => !!exercises.get(`stage-${stage}`)?.right);

export const inputOf = ({ rows, cols, start, enters = 0 }: StageCase): string =>
  `${rows} ${cols}\n${start.join(' ')}\n${'\n'.repeat(enters)}`;
