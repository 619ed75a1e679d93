import { expect } from 'vitest';
import { colourCountOf } from '../../src/lib/explore/holes/colour-count.ts';
import { SHAPES } from '../../src/lib/explore/holes/shapes.ts';
import { RINGS_BOARD, twoRings } from '../../src/lib/explore/solve/two-rings.ts';
import { explored, firstDeadEnd, placements, sorted, written } from '../support/lesson-searches.ts';

const colours = [SHAPES.twoCorners, SHAPES.thinRing]
  .map(colourCountOf)
  .flatMap(({ white, black }) => [white, black]);

export function numbers() {
  const lost = sorted('board=10x9&start=5,2');
  const { step, path } = firstDeadEnd(explored(lost, 100));
  expect([step, written(lost, path.at(-1))]).toEqual([80, '5,1']);
  const { a, b, c, d } = twoRings().ends;
  expect([a, b, c, d].map((square) => written(RINGS_BOARD, square))).toEqual(['3,7', '5,6', '4,5', '6,4']);
  return [placements(lost), 10 * 9, 1997, 2005, ...colours];
}
