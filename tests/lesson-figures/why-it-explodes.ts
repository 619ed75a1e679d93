import { expect } from 'vitest';
import { squareAt } from '../../src/lib/engine/board/board.ts';
import { prospectOf } from '../../src/lib/engine/forecast/fatal-move.ts';
import { finish } from '../../src/lib/engine/work.ts';
import { wholeTreeOf } from '../../src/lib/course/tree/whole-tree.ts';
import { explored, placements, plain } from '../support/lesson-searches.ts';

/** The fatal square of the path at this step, and the placements made until it is undone. */
function fatal(settings, step) {
  const timeline = explored(settings);
  const { path, entered } = timeline.frameAt(step);
  const { level } = finish(prospectOf(settings, [...path])).fatal;
  const undone = timeline.frameAt(timeline.find({ kind: 'undone', level, placement: entered[level] }));
  return [level + 1, undone.placements - entered[level]];
}

/** The small tree's first branch, its placements and its nodes. */
function smallTree() {
  const settings = plain('board=3x4&start=1,4');
  const { nodes } = wholeTreeOf(settings, settings.start);
  const first = nodes.filter(({ path }) => path[1] === squareAt(settings, [3, 3]));
  expect([first[0].placed, first[0].lifted]).toEqual([2, 71]);
  expect(Math.min(...nodes.map(({ lifted }) => lifted))).toBe(7);
  expect(first.filter(({ path }) => path.length === 12)).toEqual([]);
  return [first.length, placements(settings), nodes.length];
}

export const numbers = () => [
  ...smallTree(),
  ...['', 'board=6', 'board=8', 'order=43218765', 'board=6&order=12345768'].map((query) =>
    placements(plain(query)),
  ),
  // Too slow for a test. `search` gives it with a limit of 10^9, and the forecast's tests hold it.
  621_436_593,
  ...fatal(plain('board=8'), 1000),
  8 * 8,
  43218765,
  12345768,
];

export const estimates = [plain('board=8&start=5,1'), plain('board=9'), plain('board=20')];
