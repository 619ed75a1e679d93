import { expect } from 'vitest';
import { runByLine, stepsOf } from '../../src/lib/course/recursion/run.ts';
import {
  backtracks,
  explored,
  firstDeadEnd,
  placements,
  plain,
  squaresAtSteps,
} from '../support/lesson-searches.ts';
import { readLesson } from '../support/lessons.ts';

/** The lines of the recursion that the lesson points at, with what it says of them. */
function expectLines() {
  const run = runByLine({ rows: 3, cols: 4 }, [1, 4]);
  const [step] = stepsOf(run, ['loopEnds']);
  expect(run.states[step].frames.slice(-2)).toMatchObject([
    { row: 3, col: 4, k: 7 },
    { row: 2, col: 2, number: 6 },
  ]);
  const next = run.states.slice(step + 1, step + 6);
  expect(next.map(({ event }) => event)).toEqual(['undo', 'fail', 'resume', 'notFound', 'loop']);
  expect(next[4].frames.at(-1)).toMatchObject({ row: 3, col: 4, k: 8 });
  expect(step).toBe(122);
  const at = (line) => [run.states[line].event, run.states[line].frames.length];
  expect([1, 18, 20, 71, 1877, 1892].map(at)).toEqual([
    ['place', 1],
    ['call', 1],
    ['place', 2],
    ['place', 5],
    ['succeed', 12],
    ['passOn', 7],
  ]);
}

export function numbers() {
  const timeline = explored(plain(''));
  const stuck = firstDeadEnd(timeline).path.length;
  expect([24, 25, 26, 27].map((step) => timeline.frameAt(step).path.length)).toEqual([22, 21, 20, 21]);
  expectLines();
  const [search] = readLesson('en', '02-backtracking.md').split('## A function that');
  const links = squaresAtSteps(search, plain(''));
  expect(links).toHaveLength(7);
  for (const { named, seen } of links) expect(seen).toContain(named);
  return [stuck, stuck - 1, stuck - 2, stuck - 3, placements(plain('')), backtracks(plain('')), 5 * 5];
}
