import type { Square } from '../board/board.ts';

/** A value in a slot. Slots count from 0, and values from 1. */
export interface Filling {
  readonly slot: number;
  readonly value: number;
}

export const NO_VALUE = 0;

/** A filling as one number, which is its bar's choice in a picture of the search. */
export const choiceOf = (slot: number, value: number): number => (slot << 8) | value;
export const fillingOf = (choice: number): Filling => ({ slot: choice >> 8, value: choice & 0xff });

/** A puzzle's rules, and what is placed so far. The goal is always the same: a value in every slot. */
export interface PuzzleModel {
  /** Its board is square. */
  readonly side: number;
  /** The slots that begin empty, in ascending order. */
  readonly slots: readonly number[];
  /** False if what is given already breaks the rules. */
  readonly isConsistent: boolean;
  /** The least value above `after` that conflicts with none so far, or `NO_VALUE`. */
  nextCandidate(slot: number, after: number): number;
  place(slot: number, value: number): void;
  remove(slot: number, value: number): void;
  squareOf(slot: number, value: number): Square;
}

export function candidatesOf(model: PuzzleModel, slot: number): number[] {
  const candidates: number[] = [];
  let value = model.nextCandidate(slot, NO_VALUE);
  for (; value !== NO_VALUE; value = model.nextCandidate(slot, value)) candidates.push(value);
  return candidates;
}
