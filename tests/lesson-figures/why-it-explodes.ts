import { expect } from 'vitest';
import { squareAt } from '../../src/lib/engine/board/board.ts';
import { prospectOf } from '../../src/lib/engine/forecast/fatal-move.ts';
import { finish } from '../../src/lib/engine/work.ts';
import { wholeTreeOf } from '../../src/lib/course/tree/whole-tree.ts';
import { readComparison } from '../../src/lib/race/comparison.ts';
import { barAt, costOf } from '../../src/lib/race/whole/lane.ts';
import { placements, plain, wholeOf } from '../support/lesson-searches.ts';
import { readLesson } from '../support/lessons.ts';

/** What the guided zooms say, each checked in the span that its button shows. */
function wholeSearch() {
  const settings = plain('board=8');
  const { timeline, all, pictureOf, worst, percent } = wholeOf(settings);
  const [start, inside, steps, end] = [
    ...readLesson('en', '03-why-it-explodes.md').matchAll(/<Zoom .*to="(.*)"/g),
  ].map(([, to]) => readComparison(`view=whole&${to}`).state);
  const [first, second] = worst;
  const { level } = first;
  const right = barAt(pictureOf(all), level, all.to);
  expect([second.level, second.placed, right.placed]).toEqual([level, first.lifted + 1, second.lifted + 1]);
  expect(barAt(pictureOf(all), level - 1, level).lifted).toBe(Infinity);

  const { path, backtracks } = timeline.frameAt(start.step);
  expect([path.length > 50, backtracks]).toEqual([true, 1]);
  const branch = barAt(pictureOf(inside.span), level + 2, inside.step);
  const { from, to } = inside.span;
  expect([from < branch.placed, branch.lifted < to, percent(branch)]).toEqual([true, true, 3]);
  expect((branch.lifted - branch.placed) / (to - from)).toBeGreaterThan(0.9);
  expect([steps.step, end.span.from, percent(right)]).toEqual([first.lifted, right.placed, 2]);

  const { fatal } = finish(prospectOf(settings, [...timeline.frameAt(first.placed).path]));
  expect([fatal.level, fatal.proof]).toEqual([level, 'two-ends']);
  return [level, level + 1, percent(first, second), 50, branch.level + 1, first.lifted, costOf(first)];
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
  ...wholeSearch(),
  8 * 8,
  43218765,
  12345768,
];

export const estimates = [plain('board=8&start=5,1'), plain('board=9'), plain('board=20')];
