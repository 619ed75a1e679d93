import { expect } from 'vitest';
import { laneOf } from '../../src/lib/engine/timeline/lane.ts';
import { readRace, settingsOf } from '../../src/lib/race/slots/address.ts';
import { EXAMPLES } from '../../src/lib/engine/slots/examples.ts';
import { PuzzleMachine, SLOT_SEARCH } from '../../src/lib/engine/slots/machine.ts';
import { candidatesAfter } from '../../src/lib/engine/slots/position.ts';
import { MOST_QUEENS } from '../../src/lib/engine/slots/queens.ts';
import { LANGUAGES, readLesson } from '../support/lessons.ts';

const settingsFor = (query, side) => settingsOf(readRace(query).state, side);

function placements(query, side) {
  const machine = new PuzzleMachine(settingsFor(query, side));
  machine.advance(Infinity);
  return machine.placements;
}

const race = (query) => [placements(query, 'left'), placements(query, 'right')];

/** The position that the first prediction, its figure and the tree tell of. */
function expectEightQueens() {
  const frameAt = (side, step) => laneOf(SLOT_SEARCH, settingsFor('n=8', side), step).frame;
  const candidatesAt = (step) => candidatesAfter({ name: 'queens', n: 8 }, frameAt('left', step).path);
  expect(frameAt('right', 3).path).toEqual(frameAt('left', 3).path);
  expect([...candidatesAt(3).values()].map(({ length }) => length)).toEqual([3, 3, 1, 3, 4]);
  expect([candidatesAt(3).get(5), candidatesAt(4).get(5)]).toEqual([[4], []]);
  expect(frameAt('left', 4).path[3]).toMatchObject({ slot: 3, value: 2 });
  expect(frameAt('left', 8).dead.map(({ level, size }) => [level, size])).toEqual([
    [4, 1],
    [4, 1],
  ]);
  expect(frameAt('right', 4).path[3]).toMatchObject({ slot: 5, value: 4 });
  expect(candidatesAt(4).get(4)).toEqual([4, 8]);
  const ruled = candidatesAfter({ name: 'queens', n: 8 }, frameAt('right', 7).path);
  expect([...ruled.values()]).toContainEqual([]);
  // The last step of each search with a queen on (3,5).
  for (const [side, step] of Object.entries({ left: 29, right: 11 }))
    expect([step, step + 1].map((each) => frameAt(side, each).path.at(2)?.value)).toEqual([5, undefined]);
  // The branch of (3,5), less that queen's own placement.
  const spentUnderThird = (side) =>
    frameAt(side, 40).dead.find(({ level, value }) => level === 2 && value === 5).size - 1;
  expect(['left', 'right'].map(spentUnderThird)).toEqual([13, 4]);
}

function expectFourQueens() {
  const pathAt = (step) => laneOf(SLOT_SEARCH, settingsFor('n=4', 'left'), step).frame.path;
  expect(candidatesAfter({ name: 'queens', n: 4 }, pathAt(2)).get(2)).toEqual([]);
  expect(pathAt(9)).toMatchObject([{ slot: 0, value: 2 }]);
}

export function numbers() {
  expectFourQueens();
  expectEightQueens();
  expect(race('n=3')).toEqual([5, 5]);
  const linked = [EXAMPLES.unlucky, EXAMPLES.impossible];
  for (const language of LANGUAGES)
    expect(readLesson(language, '11-queens-and-sudoku.md').match(/\d{81}/g)).toEqual(linked);
  return [
    ...[13, 20, 30, MOST_QUEENS],
    ...['n=8', 'n=20', 'puzzle=sudoku', ...linked.map((grid) => `grid=${grid}`)].flatMap(race),
    placements('n=30', 'right'),
    // Too long to run twice: puzzle-widgets.test.ts has it from the chart's data.
    56_429_619,
  ];
}
