import { expose } from 'comlink';
import { expect, onTestFinished, test } from 'vitest';
import { Playhead } from '../../src/lib/race/player/ui/playhead.svelte.ts';
import { LaneService } from '../../src/lib/race/player/ui/worker/lane-service.ts';
import { KNIGHT_SEARCH } from '../../src/lib/engine/timeline/knight.ts';
import { readComparison } from '../../src/lib/race/comparison.ts';
import { deferred, fakeWorkers, flushPromises, until, watchFailures } from '../support/fake-worker.ts';

const searches = (query) => ({ left: readComparison(query).state.left });

/** `holdFrame` resolves, with a way to release it, once a frame has been computed and is held back. */
async function setUp(query) {
  let hold = null;
  class HeldService extends LaneService {
    async frameAt(settings, step) {
      const [frame, held, release] = [super.frameAt(settings, step), hold, deferred()];
      hold = null;
      held?.resolve(release.resolve);
      if (held) await release.promise;
      return frame;
    }
  }
  const workers = fakeWorkers((port) => expose(new HeldService(KNIGHT_SEARCH), port));
  const head = new Playhead(
    { kind: KNIGHT_SEARCH, loadWorker: workers.load },
    searches(query),
    0,
    () => false,
  );
  onTestFinished(() => head.close());
  head.setAwake(true);
  return { head, workers, holdFrame: () => (hold = deferred()).promise };
}

test('a frame of the old run that comes late is never shown', async () => {
  const { head, holdFrame } = await setUp('board=6');
  const held = holdFrame();
  head.jump(500);
  const release = await held;
  head.load(searches('board=5'), 24);
  const next = holdFrame();
  release();
  const releaseNext = await next;
  expect(head.step).toBe(0);
  releaseNext();
  await until(() => head.settled);
  expect(head.lanes.left.frame).toMatchObject({ placements: 23, backtracks: 1 });
});

test('of many targets set while a frame is on its way, the last is shown', async () => {
  const { head, holdFrame } = await setUp('board=6');
  const held = holdFrame();
  head.setTarget(10);
  const release = await held;
  for (const step of [900, 20, 300]) head.setTarget(step);
  release();
  await until(() => head.settled);
  expect(head.step).toBe(300);
});

test('a death is reported once, and a retry reaches the target', async () => {
  const failures = watchFailures();
  const { head, workers, holdFrame } = await setUp('board=6');
  const held = holdFrame();
  head.jump(500);
  await held;
  workers.started[0].die('Out of memory');
  await flushPromises();
  expect([head.failure.message, failures, workers.alive()]).toEqual(['Out of memory', ['Out of memory'], []]);
  head.retry();
  await until(() => head.settled);
  expect([head.step, head.failure]).toEqual([500, null]);
});

test('closing it in mid-request is no failure, and waking it carries on', async () => {
  const failures = watchFailures();
  const { head, workers, holdFrame } = await setUp('board=6');
  const held = holdFrame();
  head.jump(500);
  await held;
  head.close();
  await flushPromises();
  expect([head.failure, failures, workers.alive()]).toEqual([null, [], []]);
  head.setAwake(true);
  await until(() => head.settled);
  expect(head.step).toBe(500);
});

test('a worker that has explored nothing draws all that the page knows, and never another search', async () => {
  const { head } = await setUp('board=7');
  head.load(searches(''), 100, 100);
  const { settings } = head.lanes.left;
  const request = { from: 0, to: 57, columns: 100 };
  let drawing;
  do drawing = await head.draw('left', settings, request);
  while (!drawing.isSharp);
  expect([drawing.picture.explored, drawing.picture.bars.length]).toEqual([57, 41]);
  head.load(searches('board=6'), 0);
  expect(await head.draw('left', settings, request)).toBeNull();
});
