// Seeded draws. Saved links replay them, so they must never change.

import { areaOf, coordinatesOf, type Coordinates } from '../../../engine/board/board.ts';
import { MOVES, type Order } from '../../../engine/board/moves.ts';
import { lot } from '../../../engine/search/random.ts';
import type { Settings } from '../../../engine/search/rules.ts';
import { reasonAgainst, type Puzzle } from '../../../engine/solve/verdict.ts';

// A draw's lots 1 to 8 shuffle the moves.
const START_LOT = 9;
const SEED_LOT = 10;

/** A whole number below `count`. */
export const pick = (count: number, seed: number, draw: number, slot: number): number =>
  Math.floor((lot(seed, draw, slot) / 2 ** 32) * count);

/** Any of the 40,320 orders, each as likely as another. */
export const drawOrder = (seed: number, draw: number): Order =>
  [...MOVES].sort((a, b) => lot(seed, draw, a) - lot(seed, draw, b)).join('');

/** The starts that have a tour, row by row. */
export const possibleStarts = ({ rows, cols, closed }: Puzzle): Coordinates[] =>
  Array.from({ length: areaOf({ rows, cols }) }, (_, square) => coordinatesOf({ rows, cols }, square)).filter(
    (start) => !reasonAgainst({ rows, cols, closed, start }),
  );

/** One trial of a search. Most tie-breaks have no chance in them, so a trial draws the move order too. */
export const drawTrial = (search: Settings, starts: readonly Coordinates[], draw: number): Settings => ({
  ...search,
  start: starts[pick(starts.length, search.seed, draw, START_LOT)],
  order: drawOrder(search.seed, draw),
  seed: search.tieBreak === 'random' ? lot(search.seed, draw, SEED_LOT) : search.seed,
});
