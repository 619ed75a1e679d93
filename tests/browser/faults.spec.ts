// The faults that users report in other visualizers.

import {
  afterFrames,
  button,
  enter,
  exactly,
  expect,
  expectCounters,
  expectFailure,
  expectStep,
  lane,
  lookInside,
  overflowOf,
  stepOf,
  test,
  unfold,
  visit,
} from '../support/page.ts';

/** Plain DFS is nowhere near a tour here, so it is still running whenever a test looks. */
const HEAVY = '/en/compare/?board=20x20&limit=1e12&speed=max';

async function startHeavyRun(page) {
  await visit(page, HEAVY);
  await unfold(page);
  await button(page, 'Play').click();
  await expect.poll(() => stepOf(page)).toBeGreaterThan(100_000);
}

/**
 * Gives any answer still in flight its chance to do harm. A worker answers in turn, so once it has run this, its
 * earlier answers have been sent; and once the page has drawn twice, it has dealt with them.
 */
async function linger(page) {
  expect(page.workers()).not.toHaveLength(0);
  for (let round = 0; round < 3; round++) {
    await Promise.all(
      page.workers().map((worker) => worker.evaluate(() => new Promise((go) => setTimeout(go)))),
    );
    await afterFrames(page);
  }
}

test('a heavy run leaves the page and its controls alive, and pauses where it is', async ({ page }) => {
  await startHeavyRun(page);
  await expect(page.locator('main :disabled:not(option)')).toHaveCount(0);
  await lookInside(page, 'Search tree');
  await expect(page.locator('[data-node=dead]').first()).toBeVisible();
  await expect(lane(page, 'left').locator('[data-heat]')).toBeAttached();
  await expect(page.locator('[data-retreat]')).toHaveCount(0);
  await button(page, 'Pause').click();
  await page.locator('[data-settled=true]').waitFor();
  const step = await stepOf(page);
  await linger(page);
  await expectStep(page, step);
  await page.keyboard.press('ArrowLeft');
  await expectStep(page, step - 1);
});

test('a jump to a far end can be paused', async ({ page }) => {
  await visit(page, `${HEAVY}&step=end`);
  await button(page, 'Pause').click();
  await expect(page).toHaveURL(/step=\d+$/);
});

test('reset ends the old run and zeroes every counter', async ({ page }) => {
  await startHeavyRun(page);
  await button(page, 'Reset').click();
  await linger(page);
  await expectStep(page, 0);
  await expect(page.locator('[data-counter]')).toHaveText(new Array(6).fill('0'));
  await expect(button(page, 'Play')).toBeVisible();
});

test('a change mid-run starts afresh, and nothing of the old run is left', async ({ page }) => {
  await startHeavyRun(page);
  await page.getByLabel('Examples').selectOption('first');
  await linger(page);
  await expectStep(page, 0);
  await expect(page.locator('[data-counter]')).toHaveText(new Array(6).fill('0'));
  for (let run = 0; run < 2; run++) {
    await button(page, 'Play').click();
    await expect(button(page, 'Play')).toBeVisible();
    await expectCounters(page, 'left', { placements: 41, backtracks: 16, checks: 236 });
  }
});

test('the speed control works, by keyboard too', async ({ page }) => {
  await page.clock.install();
  await visit(page, '/en/compare/?board=8x8&speed=1');
  await unfold(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, 'Play').click();
  await expectStep(page, 1);
  // The clock's tick does not divide a second, so the count may be one step out.
  const expectSteps = async (steps, seconds) => {
    const before = await stepOf(page);
    for (let i = 0; i < 5 * seconds; i++) {
      await page.clock.runFor(200);
      await page.locator('[data-settled=true]').waitFor();
    }
    expect(Math.abs((await stepOf(page)) - before - steps)).toBeLessThanOrEqual(1 + steps / 20);
  };
  await expectSteps(4, 4);
  for (let i = 0; i < 3; i++) await page.keyboard.press('+');
  await expectSteps(10, 1);
  await page.getByLabel('Speed').press('ArrowDown');
  await expect(page.getByLabel('Speed')).toHaveValue('30');
  await expectSteps(30, 1);
});

test('a new size shows without Enter or Play', async ({ page }) => {
  await visit(page, '/en/compare/?start=5,5');
  await page.getByLabel('Board', { exact: true }).fill('3x7');
  await expect(lane(page, 'left').getByLabel(/^3×7 board/)).toBeVisible();
  await expect(page.getByLabel('Start', { exact: true })).toHaveValue('1,1');
});

test('bad input is refused by name, and the last good state stays', async ({ page }) => {
  await visit(page, '/en/compare/?step=24');
  await enter(page, 'Board', '101x5');
  await expect(page.getByRole('alert')).toHaveText(/“101x5” for board.*1 to 100/);
  await page.keyboard.press('Escape');
  await enter(page, 'Start', '0,0');
  await expect(page.getByRole('alert')).toHaveText(/“0,0” for start.*count from 1.*1 to 5/);
  await expectCounters(page, 'left', { placements: 23, backtracks: 1 });
  await enter(page, 'Start', '(3, 3)');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a mangled address opens what it can, and shows its text as text', async ({ page }) => {
  await visit(page, '/zh/compare/?board=6x6&order=<img src=x>&step=9');
  await expect(page.getByRole('alert')).toContainText('走法顺序（order）不能是“<img src=x>”');
  await expectCounters(page, 'left', { placements: 9 });
});

test('a worker that dies gets a message, and a retry carries on', async ({ page, failures }) => {
  await visit(page, '/en/compare/?step=5');
  await expectStep(page, 5);
  await expect.poll(() => page.workers().length).toBe(2);
  await page.workers()[0].evaluate(() => void setTimeout(() => globalThis.noSuchFunction()));
  await expect(page.getByRole('alert')).toContainText(/stopped unexpectedly.*Cause: .*noSuchFunction/s);
  await button(page, 'Try again').click();
  await expectStep(page, 5);
  await page.keyboard.press('End');
  await expectCounters(page, 'left', { placements: 41 });
  await expectFailure(failures, 'noSuchFunction');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test.describe('on a 360 px phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('nothing overflows, and both boards and the controls are in view together', async ({ page }) => {
    for (const query of [
      'board=100x3',
      'board=3x100&view=code',
      'board=8x8&order=43218765&step=end&view=stack',
    ]) {
      await visit(page, `/en/compare/?${query}`);
      await page.locator('[data-settled=true]').waitFor();
      await button(page, 'Rules').click();
      expect(await overflowOf(page), query).toBe(0);
    }
    await visit(page, '/en/compare/?board=8x8&step=30');
    for (const part of await exactly(3, page.locator('[data-lane] .board, [data-step]'))) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
});
