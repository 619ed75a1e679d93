// What `checkTours` returns. It is plain JSON and part of the library's interface.

import type { Coordinates, Grid, Square } from '../../engine/index.ts';

export type Verdict = 'open' | 'closed' | 'incomplete' | 'invalid' | 'ambiguous';

/** `board` and `flat-board` give a move number for each square; the others list squares in visiting order. */
export type Form = 'board' | 'flat-board' | 'coordinates' | 'chess-names' | 'square-numbers';

/** What was assumed or set aside in order to read the text. */
export type Note =
  | 'from-zero'
  | 'zero-is-free'
  | 'labels'
  | 'rows-upwards'
  | 'ranks'
  | 'hash-is-free'
  | 'maybe-no-path'
  | 'border'
  | 'marks'
  | 'from-to'
  | 'start-repeated'
  | 'reversed'
  | 'trace'
  | 'size-guessed'
  | 'column-first';

export type FaultKind =
  'not-a-move' | 'revisit' | 'off-board' | 'hole' | 'repeated-number' | 'missing-number' | 'stray-number';

/** The first thing that goes wrong. */
export interface Fault {
  kind: FaultKind;
  /** The number that the bad square has or should have, with the start as 1. */
  move: number;
  /** Its line in the text, counted from 1. */
  line: number;
  /** Roughly how many characters along that line, counted from 1 and without terminal colours. */
  character: number;
  /** Null if the fault is at the start. */
  from: Coordinates | null;
  /** Null if the number is missing. It may lie off the board. */
  to: Coordinates | null;
}

/** A guess at the mistake in the program. Unlike a verdict, it is not proved. */
export type Cause =
  | 'wrong-colour'
  | 'no-tour-exists'
  | 'count-not-reset'
  | 'zero-start'
  | 'no-undo'
  | 'marked-late'
  | 'first-blocked'
  | 'dead-end'
  | 'wrap-around'
  | 'move-table'
  | 'bounds'
  | 'emptied'
  | 'last-number'
  | 'start-left-out'
  | 'cut-off'
  | 'stack-overflow'
  | 'index-out-of-range'
  | 'crash'
  | 'one-short'
  | 'start-off-board'
  | 'uninitialised'
  | 'not-closed'
  | 'extra-move'
  | 'distances'
  | 'count-only';

/** What a text with no tour holds instead. */
export interface CauseFacts {
  rows: number;
  cols: number;
  /** The square that distances are measured from, or that tours are counted from. */
  start: Coordinates;
  /** For `count-only`: the true number of tours from there, as a decimal string. */
  tours?: string;
}

/** One way to read a stretch of the text. */
export interface Reading {
  rows: number;
  cols: number;
  /** The squares that were read as holes, row by row. Absent on a whole rectangle. */
  holes?: readonly Coordinates[];
  start: Coordinates;
  verdict: Exclude<Verdict, 'ambiguous'>;
  form: Form;
  notes: Note[];
  /** First and last, counted from 1. */
  lines: [first: number, last: number];
  /** How many squares are reached legally. To replay, follow the numbers from 1 to this on `board`. */
  visited: number;
  /** Move numbers from 1, 0 for a free square and -1 for a hole. A list's board stops before its fault. */
  board: Grid;
  /** Present when the verdict is `invalid`. */
  fault?: Fault;
  cause?: Cause;
}

/**
 * A text that supports two verdicts. For example: a lone 0 may be the start or a free square, empty outer rows may
 * be unused or unvisited, and a square just after a whole tour may be a move too many or a remark.
 * Its other fields are those of the first reading.
 */
export interface AmbiguousTour extends Omit<Reading, 'verdict'> {
  verdict: 'ambiguous';
  readings: Reading[];
}

export type CheckedTour = Reading | AmbiguousTour;

export interface CheckResult {
  /** In the order printed. */
  tours: CheckedTour[];
  /** Only when there are no tours and the text shows why. */
  cause?: Cause;
  /** For `distances`, and for `count-only` if the text makes a small board and its start plain. */
  facts?: CauseFacts;
}

export const isTour = ({ verdict }: { verdict: Verdict }): boolean =>
  verdict === 'open' || verdict === 'closed';

/** It is no tour, however it is read. */
export const isWrong = (tour: CheckedTour): boolean =>
  tour.verdict === 'ambiguous' ? tour.readings.every(isWrong) : !isTour(tour);

export const isList = ({ form }: { form: Form }): boolean => form !== 'board' && form !== 'flat-board';

/** The squares reached legally, in visiting order. */
export function pathOf({ board, visited }: Pick<Reading, 'board' | 'visited'>): Square[] {
  const path = new Array<Square>(visited);
  board.forEach((numbers, row) =>
    numbers.forEach((number, column) => {
      if (number >= 1 && number <= visited) path[number - 1] = row * numbers.length + column;
    }),
  );
  return path;
}

/** Whether it is invalid, or is so in one of its readings. */
export const mayBeInvalid = (tour: CheckedTour): boolean =>
  (tour.verdict === 'ambiguous' ? tour.readings : [tour]).some(({ verdict }) => verdict === 'invalid');

/** A text passes when it holds an open or closed tour, and nothing that may be invalid. */
export const passes = ({ tours }: CheckResult): boolean => tours.some(isTour) && !tours.some(mayBeInvalid);
