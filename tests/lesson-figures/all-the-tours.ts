import { expect } from 'vitest';
import { countTours } from '../../dist/lib/index.js';
import { publishedCount } from '../../src/lib/explore/tours/published.ts';
import { explored, plain, sorted, written } from '../support/lesson-searches.ts';

const tours = (side, start) => countTours({ rows: side, cols: side, start }).tours;

const published = (side) => publishedCount({ rows: side, cols: side, closed: false }).tours;

/** How many squares the first two tours share. */
function sharedSquares() {
  const settings = plain('tour=2');
  const timeline = explored(settings);
  const [first, lifted, second] = [57, 58, Infinity].map((step) => [...timeline.frameAt(step).path]);
  const shared = first.findIndex((square, level) => square !== second[level]);
  expect([first.length, lifted.length]).toEqual([25, 24]);
  expect([first[24], first[shared - 1]].map((square) => written(settings, square))).toEqual(['5,1', '2,1']);
  return shared;
}

export const numbers = () => [
  sharedSquares(),
  ...[[1, 1], [1, 3], [2, 2], [3, 3], undefined].map((start) => tours(5, start)),
  explored(sorted('tour=1000')).frameAt(Infinity).placements,
  ...[6, 7, 8].map(published),
  Math.floor(published(8) / 1e6 / (365.25 * 86_400) / 100) * 100,
  360 / 4,
  100 / 8,
  8 * 8 - 1,
];
