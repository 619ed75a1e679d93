import { readFileSync } from 'node:fs';
import { violations } from '../support/axe.ts';
import { button, expect, expectStep, overflowOf, stepOf, test, visit } from '../support/page.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const picture = (page) => page.locator('[data-whole]');

const expectSpan = (page, from, to) =>
  expect(page.locator(`[data-whole][data-sharp=true][data-from="${from}"][data-to="${to}"]`)).toBeVisible();

const stepsInView = (page) => picture(page).evaluate(({ dataset }) => dataset.to - dataset.from + 1);

/** A point in the plot, by shares of its width and height. */
async function pointAt(page, across, down) {
  const { x, y, width, height } = await page.getByRole('application').boundingBox();
  return { x: x + across * width, y: y + down * height };
}

/** The strongest of red, green and blue at a point of the page. */
const hueAt = (page, point) =>
  page.locator('[data-whole] canvas').evaluate((canvas, { x, y }) => {
    const { left, top } = canvas.getBoundingClientRect();
    const colour = [
      ...canvas
        .getContext('2d')
        .getImageData(x - left, y - top, 1, 1)
        .data.slice(0, 3),
    ];
    return ['red', 'green', 'blue'][colour.indexOf(Math.max(...colour))];
  }, point);

test('the address opens a span; keys, a click and the wheel move it; and it saves as a poster', async ({
  page,
}) => {
  await visit(page, '/en/compare/?board=8x8&show=left&view=whole&from=3000000&to=3040000');
  await expectSpan(page, 3_000_000, 3_040_000);
  await expect(page.locator('[data-alternative]')).toContainText(
    'in the tour. Square 38 at (4,3): 1,518,219',
  );
  await page.keyboard.press('Tab');
  await page.getByRole('application').focus();
  await page.keyboard.press('0');
  await expectSpan(page, 0, 6_484_066);
  await expect(page.locator('[data-alternative]')).toContainText(
    'Squares 1 to 37: in the tour. Square 38 at (3,2): 1,666,132 backtracks, 51% of the run.',
  );
  expect(await hueAt(page, await pointAt(page, 0.1, 0.2))).toBe('blue');
  expect(await violations(page)).toEqual([]);

  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('[data-reading]')).toHaveText(
    /^Square 38 at \(4,3\): 1,518,219 .* lifted at 3,036,475\.$/,
  );
  await expect(page.getByRole('img', { name: /38 .*\(4,3\)/ })).toBeVisible();
  await page.keyboard.press('Enter');
  await expectStep(page, 38);
  await expect(page).toHaveURL(/view=whole&to=3\d{6}&step=38$/);

  const shade = await pointAt(page, 0.5, 0.7);
  await page.mouse.click(shade.x, shade.y);
  await expect.poll(() => stepsInView(page)).toBeLessThan(400_000);
  for (let notch = 0; notch < 20; notch++) await page.mouse.wheel(0, -200);
  await expect.poll(() => stepsInView(page)).toBeLessThanOrEqual(2);

  await button(page, 'Show all').click();
  const saved = page.waitForEvent('download');
  await button(page, 'Save a poster').click();
  expect((await saved).suggestedFilename()).toBe('knights-tour-8x8-dfs-whole-0-6484066.png');
  expect(readFileSync(await (await saved).path()).readUInt32BE(16)).toBe(4200);
});

test('a run at its limit claims no solution, until it goes on', async ({ page }) => {
  await visit(page, '/en/puzzles/?n=8&limit=100&view=whole');
  const told = page.locator('[data-alternative]');
  await expect(told).toContainText(
    /Plain DFS: \d+ steps, \d+ backtracks so far\. Choice 1, \(1,1\): not lifted so far/,
  );
  await button(page, 'Go on to 1,000 placements').click();
  await expect(told).toContainText('218 steps, 105 backtracks. Choice 1, (1,1): in the solution');
});

test('a link in the prose flies to the hairline, and the picture is painted on the way', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await visit(page, '/en/learn/fewest-exits-first/');
  await picture(page).scrollIntoViewIfNeeded();
  await expectSpan(page, 0, 6_484_066);
  const pixels = () =>
    picture(page)
      .locator('canvas')
      .evaluate((canvas) => canvas.toDataURL());
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await page.getByText('Zoom in on the hairline').dispatchEvent('click');
  await page.clock.runFor(500);
  const early = await pixels();
  await page.clock.runFor(100);
  expect([(await pixels()) === early, (await stepsInView(page)) > 161]).toEqual([false, true]);
  await page.clock.resume();
  await expectSpan(page, 0, 160);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('a lesson’s picture lets the page scroll, and zooms by a pinch or its guide', async ({ page }) => {
    await visit(page, '/zh/learn/why-it-explodes/');
    const scrolled = () => page.evaluate(() => scrollY);
    const session = await page.context().newCDPSession(page);
    async function touch(fingersAt) {
      for (let i = 0; i <= 8; i++) {
        const type = i === 0 ? 'touchStart' : 'touchMove';
        await session.send('Input.dispatchTouchEvent', { type, touchPoints: fingersAt(10 * i) });
      }
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }

    await picture(page).evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await expectSpan(page, 0, 6_484_066);
    const { x, y } = await pointAt(page, 0.5, 0.6);
    await touch((moved) => [-1, 1].map((side) => ({ x: x + side * (30 + moved), y })));
    await expect.poll(() => stepsInView(page)).toBeLessThan(3e6);
    const [zoomed, top] = [await stepsInView(page), await scrolled()];
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, 40);
    await expect.poll(scrolled).toBe(top + 40);
    await touch((moved) => [{ x, y: y - 40 - moved }]);
    await expect.poll(scrolled).toBeGreaterThan(top + 80);
    expect(await stepsInView(page)).toBe(zoomed);

    await page.getByRole('button', { name: '逐步看' }).click();
    await expectSpan(page, 3_036_435, 3_036_515);
    await expect(page.getByText('第 38 格终于撤回')).toBeVisible();
    expect(await overflowOf(page)).toBe(0);
  });
});

test('play begins in what is shown, and a click on a hairline goes to its end', async ({ page }) => {
  await visit(page, '/en/compare/?board=6x6&view=whole&from=9000&to=10000');
  await expectSpan(page, 9000, 10_000);
  await button(page, 'Play').click();
  await expect.poll(() => stepOf(page)).toBeGreaterThanOrEqual(9000);
  await button(page, 'Pause').click();
  await button(page, 'Show all').click();
  await expectSpan(page, 0, 10_808);
  const { x, y } = await pointAt(page, 0.1, 0.85);
  await page.mouse.click(x, y);
  await expectStep(page, 36);
});
