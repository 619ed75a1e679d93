// A lab is a whole assignment as a teacher sets it. The handout, the student's own check, the class's marking and the
// command all start from one, and so cannot disagree. An `Assignment` holds the terms of one of its cases.

import type { Coordinates, Shape } from '../../engine/index.ts';
import { OUR_CONVENTION, type Convention } from '../../base/index.ts';
import type { AnswerTerms } from '../reader/statements.ts';
import { limitsOf, usualPattern } from './input.ts';
import type { CaseRequest } from './request.ts';

/** What earns points. All but the report are marked by running the program. */
export const PARTS = ['tours', 'backtrack', 'none', 'search', 'report'] as const;
export type Part = (typeof PARTS)[number];
export type Points = Readonly<Partial<Record<Part, number>>>;

export interface Lab
  extends Pick<CaseRequest, 'seed' | 'strategy' | 'order'>, Pick<AnswerTerms, 'noTour'>, Convention {
  /** Null for boards of several sizes. */
  readonly board: Shape | null;
  /** The one start, on a given board. Null for several. */
  readonly start: Coordinates | null;
  /** Each case has holes of its own. */
  readonly withHoles: boolean;
  /** The pattern of the input. Null for the usual one. */
  readonly input: string | null;
  /** Null for the usual ones. */
  readonly points: Points | null;
  /** As in `2027-03-15`. It is shown, and changes no mark. */
  readonly due: string | null;
}

/** What an empty address and `grade` with no options both mean. */
export const DEFAULT_LAB: Lab = {
  seed: '1',
  board: null,
  start: null,
  withHoles: false,
  strategy: null,
  order: null,
  input: null,
  noTour: null,
  ...OUR_CONVENTION,
  points: null,
  due: null,
};

/** What most courses set. */
export const CHESSBOARD_LAB: Lab = { ...DEFAULT_LAB, board: { rows: 8, cols: 8 }, input: 'ROW COL' };

export const hasHoles = ({ withHoles, board }: Lab): boolean => withHoles || !!board?.holes;

export const patternOf = (lab: Lab): string =>
  lab.input ?? usualPattern({ ...lab, withHoles: hasHoles(lab) });

export function requestOf(lab: Lab): CaseRequest {
  const { seed, strategy, order, withHoles, board } = lab;
  const { squaresOnly, cornerOnly } = limitsOf(patternOf(lab));
  return { seed, strategy, order, withHoles, board, squaresOnly, cornerOnly };
}

/** What a program must be told, and this lab's input has no room for. */
export function gapIn(lab: Lab): 'board' | 'holes' | null {
  const { readsBoard, readsHoles } = limitsOf(patternOf(lab));
  if (!readsBoard && !lab.board) return 'board';
  return lab.withHoles && !readsHoles ? 'holes' : null;
}

/** The points and the date change no case, and so no run. */
export const withoutPoints = (lab: Lab): Lab => ({ ...lab, points: null, due: null });
