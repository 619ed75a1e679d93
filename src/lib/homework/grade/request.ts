// A case, and what is asked of a drawing of cases.

import {
  seededHash,
  type Coordinates,
  type NamedStrategy,
  type Order,
  type Shape,
} from '../../engine/index.ts';

export interface Case extends Shape {
  readonly start: Coordinates;
}

export interface CaseRequest {
  /** Any text, such as a student number. */
  readonly seed: string;
  /** With a strategy, larger boards are added. */
  readonly strategy: NamedStrategy | null;
  readonly order: Order | null;
  /** Other cases altogether, on boards with holes. */
  readonly withHoles?: boolean;
  /** For a program that reads one side, or has its board built in, or always starts in the first corner. */
  readonly squaresOnly?: boolean;
  readonly board?: Shape | null;
  readonly cornerOnly?: boolean;
}

export const hashOf = (seed: string): number =>
  [...seed.normalize('NFKC').trim()].reduce((sum, mark) => seededHash(sum, mark.codePointAt(0) ?? 0, 0), 0);

export const keyOf = ({ rows, cols, holes = [], start }: Case): string => `${rows} ${cols} ${start} ${holes}`;
