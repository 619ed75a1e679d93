// What a picture of a search must hold, worked out step by step from a log of its paths.

import { expect } from 'vitest';
import { textbook } from './textbook.ts';

/** The textbook's path after each step. */
export function knightLog(settings) {
  const paths = [[]];
  textbook(settings, (state) => {
    const path = [];
    for (const [square, number] of state().board.flat().entries()) if (number > 0) path[number - 1] = square;
    paths.push(path);
  });
  return paths;
}

/** `paths[step]` is the list of choices on the board after that step. */
function barsOfLog(paths) {
  const [bars, open] = [[], []];
  paths.forEach((path, step) => {
    if (path.length < open.length) open.pop().lifted = step;
    if (path.length <= open.length) return;
    open.push({ level: open.length, choice: path.at(-1), placed: step, lifted: Infinity });
    bars.push(open.at(-1));
  });
  return bars;
}

export function expectPicture(picture, request, paths) {
  const { from, to, grain, shade, explored } = picture;
  expect([explored, picture.depth]).toEqual([paths.length - 1, paths.at(-1).length]);
  expect(from <= request.from && to >= request.to).toBe(true);

  const within = barsOfLog(paths).filter(
    (bar) => bar.placed <= to && Math.min(bar.lifted - 1, explored) >= from,
  );
  const isListed = ({ placed, lifted }) => lifted - placed >= grain;
  expect(picture.bars.toSorted((a, b) => a.placed - b.placed)).toEqual(within.filter(isListed));

  const [expected, actual] = [{}, {}];
  for (const { level, placed, lifted } of within.filter((bar) => !isListed(bar))) {
    for (let step = Math.max(placed, from); step < lifted && step <= to; step++) {
      const cell = `column ${Math.floor((step - from) / grain)}, level ${level}`;
      expected[cell] = (expected[cell] ?? 0) + 1;
    }
  }
  for (let column = 0; column < shade.count; column++) {
    shade.steps.subarray(shade.starts[column], shade.starts[column + 1]).forEach((steps, i) => {
      if (steps > 0) actual[`column ${column}, level ${shade.lows[column] + i}`] = steps;
    });
  }
  expect(actual).toEqual(expected);
}
