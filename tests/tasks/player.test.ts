import { expose } from 'comlink';
import { expect, onTestFinished, test, vi } from 'vitest';
import { KNIGHT } from '../../src/lib/race/knight/ui/description.ts';
import { Player } from '../../src/lib/race/knight/ui/player.svelte.ts';
import { LaneService } from '../../src/lib/race/player/ui/worker/lane-service.ts';
import { readComparison } from '../../src/lib/race/comparison.ts';
import { fakeWorkers, until } from '../support/fake-worker.ts';

// The knight's description names its components, which nothing here draws.
vi.mock('../../src/lib/race/knight/ui/KnightBoard.svelte', () => ({ default: null }));
vi.mock('../../src/lib/race/knight/ui/KnightPosition.svelte', () => ({ default: null }));
vi.mock('../../src/lib/race/knight/ui/MoveList.svelte', () => ({ default: null }));
vi.mock('../../src/lib/ui/browser.ts', () => import('../../src/lib/ui/board/colours.ts'));
vi.spyOn(KNIGHT, 'loadWorker').mockImplementation(
  fakeWorkers((port) => expose(new LaneService(KNIGHT.kind), port)).load,
);

/** Opened as the compare page opens an address, so the step has yet to arrive. */
function opened(query) {
  const player = new Player(readComparison('').state);
  onTestFinished(() => player.close());
  player.open(readComparison(query).state);
  player.setVisible(true);
  return player;
}

const settled = (player) => until(() => player.settled);
const stepIn = (player, side) => player.head.lanes[side].frame.step;

test.each(['both', 'left'])(
  'playing from %s to a lane that has ended, and back, keeps the step',
  async (show) => {
    const player = opened(`board=8&step=100000&show=${show}`);
    await settled(player);
    player.play();
    await until(() => player.step > 100_000);
    player.display({ show: 'right' });
    const { step } = player.race;
    await until(() => !player.playing);
    player.stepBy(1);
    player.display({ show: 'both' });
    await settled(player);
    expect([player.step, step > 100_000]).toEqual([step, true]);
  },
);

test('a lane played to its own end leaves the other at that step', async () => {
  const player = opened('board=8&show=right&speed=max');
  player.play();
  await until(() => !player.playing);
  player.display({ show: 'both' });
  await settled(player);
  expect(player.step).toBe(64);
});

test('the next tour of one lane takes the other no further than that', async () => {
  const player = opened('board=8&step=70');
  await settled(player);
  player.goOn('right');
  await settled(player);
  expect(player.head.lanes.right.frame).toMatchObject({ outcome: 'tour', tours: 2 });
  expect(stepIn(player, 'left')).toBe(Math.max(70, stepIn(player, 'right')));
});

test.each([
  ['step=900000', (player) => player.stepBy(1), 900_001],
  ['step=900000', (player) => player.stepBy(-1), 899_999],
  ['step=900000', (player) => player.nextBacktrack(), 900_000],
  ['step=900000', (player) => player.play(), 900_001],
  ['limit=500000&step=end', (player) => player.stepBy(-1), Infinity],
])('a key pressed before %s arrives does not lose it (%#)', async (query, press, step) => {
  const player = opened(`board=8&speed=1&${query}`);
  press(player);
  expect(player.race.step).toBe(step);
  await settled(player);
  expect(player.step).toBeGreaterThanOrEqual(899_999);
});

test('a raised limit ends with its board or start, and a typed one stays', async () => {
  const player = opened('board=8&limit=100&step=end');
  const limitAfter = (change) => {
    player.change(change);
    return player.setup.left.limit;
  };
  await settled(player);
  player.goOn('left');
  expect([{ order: '43218765' }, { start: [2, 2] }].map(limitAfter)).toEqual([1000, 100]);
  player.setLimit(1e9);
  expect(limitAfter({ rows: 7 })).toBe(1e9);
  player.open(readComparison('limit=1e10').state);
  expect(limitAfter({ cols: 7 })).toBe(1e8);
});

test.each([
  ['step=end', { order: '12345768' }, 689],
  ['step=10808', { order: '12345768' }, 689],
  ['step=100', { order: '12345768' }, 0],
  ['step=end', { start: [2, 2] }, 0],
])('from %s, the change %j shows %i placements', async (step, change, placements) => {
  const player = opened(`board=6&show=left&${step}`);
  await settled(player);
  player.change(change);
  await settled(player);
  expect(player.head.lanes.left.frame.placements).toBe(placements);
});
