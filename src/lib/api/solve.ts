import { gridOf, type Coordinates, type Grid } from '../engine/board/board.ts';
import { DEFAULTS } from '../engine/search/rules.ts';
import { buildTour, LONGEST_SOLVED_SIDE } from '../engine/solve/tour.ts';
import { reasonAgainst, type Puzzle, type Reason } from '../engine/solve/verdict.ts';
import { wordReason } from '../i18n/reasons.ts';
import { readSquare, readSwitch } from '../text/input.ts';
import { checked, readSides } from './options.ts';

export interface SolveOptions {
  /** 1 to 2000. */
  rows: number;
  /** 1 to 2000. */
  cols: number;
  /** `[row, column]`, counted from 1. Default `[1, 1]`. */
  start?: Coordinates;
  /** Ask for a tour that ends one move from its start. */
  closed?: boolean;
}

export type SolveResult =
  | {
      exists: true;
      /** Rows of move numbers, from 1. */
      board: Grid;
    }
  | {
      exists: false;
      reason: Reason;
      /** The argument in one English sentence, whose wording may change. */
      explanation: string;
    };

function puzzleOf(options: SolveOptions): Puzzle {
  const size = readSides(options, LONGEST_SOLVED_SIDE);
  return {
    ...size,
    start: readSquare(String(options.start ?? DEFAULTS.start), size),
    closed: readSwitch(String(options.closed ?? false), 'closed'),
  };
}

/** A tour, or the reason that there is none. Throws an `InputError` for an option that it cannot use. */
export function solve(options: SolveOptions): SolveResult {
  const puzzle = checked(() => puzzleOf(options));
  const reason = reasonAgainst(puzzle);
  if (reason) return { exists: false, reason, explanation: wordReason(reason, puzzle, 'en') };
  return { exists: true, board: gridOf(puzzle, buildTour(puzzle)) };
}
