import type { Coordinates, ScoreProblem, Size } from '../../engine/index.ts';

export interface ScoreMistake {
  readonly kind: 'score';
  readonly problem: ScoreProblem;
  /** Where it is, counted from 0, and the text that stands there. That is empty at the end. */
  readonly at: number;
  readonly found: string;
}

/** Why a text is no Sudoku. Lines count from 1. */
export type SudokuMistake = { readonly kind: 'sudoku' } & (
  | { readonly problem: 'too-long' | 'no-cells' }
  | { readonly problem: 'not-cell'; readonly line: number; readonly found: string }
  /** `row` is its number in the grid, where its line holds several. */
  | { readonly problem: 'row'; readonly line: number; readonly row: number | null; readonly cells: number }
  | { readonly problem: 'total'; readonly line: number; readonly lastLine: number; readonly cells: number }
);

/** What would have been accepted. */
export type Expected =
  | { readonly kind: 'size'; readonly longest: number }
  | { readonly kind: 'sizes'; readonly longest: number }
  | { readonly kind: 'square'; readonly size: Size; readonly countedFromZero: boolean }
  | { readonly kind: 'pair'; readonly least: number; readonly last: Coordinates }
  | { readonly kind: 'with-board' }
  | { readonly kind: 'not-hole' }
  | { readonly kind: 'square-left' }
  /** Holes are taken on no board, or on none with a side over `longest`. */
  | { readonly kind: 'rectangle'; readonly longest?: number }
  | ScoreMistake
  | SudokuMistake
  | { readonly kind: 'with-score' }
  | { readonly kind: 'with-custom' }
  | { readonly kind: 'order' }
  | { readonly kind: 'date' }
  | { readonly kind: 'link' }
  | { readonly kind: 'drawn-holes' }
  | { readonly kind: 'known-name' }
  | { readonly kind: 'foreseeable'; readonly hindrance: 'random-ties' | 'random-score' | 'no-backtracking' }
  | { readonly kind: 'choice'; readonly choices: readonly string[] }
  | { readonly kind: 'whole'; readonly least: number; readonly most: number };

export interface Refusal {
  /** The option's name, as in the library and the address. */
  readonly field: string;
  readonly value: string;
  readonly expected: Expected;
}

/** Thrown by the readers in `input.ts`; whoever shows it words it in the reader's language. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(field: string, value: string, expected: Expected) {
    super(`Refused ${field}`);
    this.refusal = { field, value, expected };
  }
}

/** Runs a reader and returns its refusal, if it makes one. */
export function refusalFrom(read: () => void): Refusal | null {
  try {
    read();
    return null;
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}

const LONGEST_QUOTE = 40;

/** Someone's text made safe to repeat: short, and with nothing that a terminal would obey. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, 4 * LONGEST_QUOTE)];
  const shown = characters.slice(0, LONGEST_QUOTE).join('');
  const visible = shown.replace(
    /[\p{C}\p{Zl}\p{Zp}]/gu,
    (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`,
  );
  return characters.length > LONGEST_QUOTE ? `${visible}…` : visible;
}
