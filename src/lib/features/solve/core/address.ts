// The solve page's state, and its address.

import { contains, type Coordinates, type Size } from '../../../engine/board/board.ts';
import { LONGEST_SOLVED_SIDE } from '../../../engine/solve/tour.ts';
import type { Puzzle } from '../../../engine/solve/verdict.ts';
import { readChoice, readSize, readSquare, readSwitch, writeSize } from '../../../text/input.ts';
import { readParameters, type ParsedQuery } from '../../../text/query-reader.ts';
import { writeQuery } from '../../../text/query.ts';

export const SOLVE_VIEWS = ['moves', 'map', 'blocks'] as const;
export type SolveView = (typeof SOLVE_VIEWS)[number];

export interface SolveState extends Puzzle {
  readonly view: SolveView;
}

export const DEFAULT_SOLVE: SolveState = { rows: 8, cols: 8, start: [1, 1], closed: false, view: 'moves' };

/** A start that the new board lacks goes back to the corner. */
export function readBoard(
  text: string,
  start: Coordinates,
  longest = LONGEST_SOLVED_SIDE,
): Size & { start: Coordinates } {
  const size = readSize(text, longest);
  return { ...size, start: contains(size, start) ? start : [1, 1] };
}

export const readSolve = (query: string): ParsedQuery<SolveState> =>
  readParameters(query, DEFAULT_SOLVE, {
    board: (text, { start }) => readBoard(text, start),
    start: (text, size) => ({ start: readSquare(text, size) }),
    closed: (text) => ({ closed: readSwitch(text, 'closed') }),
    view: (text) => ({ view: readChoice(text, SOLVE_VIEWS, 'view') }),
  });

export const writeSolve = (state: SolveState): string =>
  writeQuery([
    ['board', writeSize(state), writeSize(DEFAULT_SOLVE)],
    ['start', state.start, DEFAULT_SOLVE.start],
    ['closed', state.closed, DEFAULT_SOLVE.closed],
    ['view', state.view, DEFAULT_SOLVE.view],
  ]);

/** The instructive cases, as addresses. */
export const SOLVE_EXAMPLES = {
  chess: '',
  lost: 'board=19x19&start=1,2',
  hundred: 'board=100x100&start=50,50',
  million: 'board=1000x1000&start=500,500',
  strip: 'board=3x1001',
  colours: 'board=7x7&start=1,2',
  fourRows: 'board=4x6&closed=true',
  narrow: 'board=2x9',
  small: 'board=4x4',
} as const;
