import type { Coordinates, Square } from '../../engine/index.ts';

/** What a trace shows, and the kind of fault that it is. */
export const CAUSES = {
  // A step that no search may take.
  'off-board': 'bounds',
  'start-outside': 'bounds',
  'start-in-margin': 'bounds',
  'other-start': 'start',
  swapped: 'bounds',
  hole: 'bounds',
  wrapped: 'bounds',
  'not-a-move': 'move-table',
  stays: 'no-move',
  revisit: 'revisit',
  'start-again': 'revisit',
  repeat: 'repeats-move',
  'count-rises': 'no-undo',
  number: 'numbering',
  // A move that was left untried.
  'not-cleared': 'no-undo',
  'later-skip': 'no-undo',
  'shared-rows': 'shared-rows',
  'edge-unused': 'bounds',
  'move-unused': 'move-table',
  'dead-end': 'gives-up',
  'left-early': 'gives-up',
  'last-skipped': 'goal',
  'depth-limit': 'goal',
  // An end in the wrong place.
  stuck: 'gives-up',
  'cut-short': 'gives-up',
  denied: 'goal',
  'stopped-short': 'goal',
  'went-on': 'goal',
} as const;

export type Sign = keyof typeof CAUSES;
export type TraceCause = (typeof CAUSES)[Sign];

/** A step is the square placed, or this. */
export const LIFT = -1;

/** Where a program parts from a correct search. */
export interface Misstep {
  readonly sign: Sign;
  /** The line of the text that shows it. */
  readonly line: number;
  /** How many steps before it were right. */
  readonly step: number;
  /** Where the knight stood. Null on an empty board. */
  readonly from: Coordinates | null;
  /** The square that it took or should have taken. It may lie off the board. */
  readonly to: Coordinates | null;
  /** After a dead end: the square that it should have gone back to. */
  readonly back?: Coordinates | null;
  /** How many squares were taken. */
  readonly depth: number;
  /** The next steps, as far as they can be drawn: the program's, and those of a correct search. */
  readonly yours: readonly Square[];
  readonly correct: readonly Square[];
}

/** What would make a misstep right. */
export type Excuse =
  | 'prunes'
  | 'wants-more'
  | 'closed'
  | 'restarts'
  | 'limit'
  | 'later-search'
  | 'other-case'
  | 'cut-off'
  | 'from-zero'
  | 'unmarked-end'
  | 'column-first'
  | 'own-start'
  | 'other-number'
  | 'trial-marks';

/** A misstep that a correct program could show too. */
export interface Doubt extends Misstep {
  readonly excuse: Excuse;
}

/** To count tours, a program goes on after each, and need not mark the last square. */
export const isWayToCount = (doubt: Doubt | null): boolean =>
  doubt?.excuse === 'wants-more' || doubt?.excuse === 'unmarked-end';

/** A misstep with no move to draw. */
export const remarkAt = (sign: Sign, line: number, step: number): Misstep => ({
  sign,
  line,
  step,
  from: null,
  to: null,
  depth: 0,
  yours: [],
  correct: [],
});
