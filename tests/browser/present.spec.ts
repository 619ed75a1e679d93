import { button, exactly, expect, expectStep, lane, test, visit } from '../support/page.ts';

test('one key presents the compare page, a clicker steps it, and the class can be asked', async ({
  page,
}) => {
  await visit(page, '/en/compare/?board=8x8');
  await page.keyboard.press('f');
  await expect(page.getByLabel('Examples')).toBeHidden();
  for (const key of ['Space', 'Enter', 'ArrowRight', 'PageDown', 'PageUp', 'ArrowLeft'])
    await page.keyboard.press(key);
  await expectStep(page, 2);

  await page.keyboard.press('?');
  await expect(page.getByRole('table', { name: 'Keys' })).toContainText('PageDown');
  await page.keyboard.press('?');

  const answers = lane(page, 'right').locator('[data-candidate]');
  await page.keyboard.press('a');
  await expect(answers).toHaveCount(0);
  await expect(lane(page, 'right').locator('[data-options=by-move]')).toBeHidden();
  await page.keyboard.press('PageDown');
  await expect(answers).toHaveText([...'37753']);
  await expectStep(page, 2);
  await page.keyboard.press('PageDown');
  await expectStep(page, 3);
  await expect(answers).toHaveCount(0);

  await page.keyboard.press('f');
  await expect(page.getByLabel('Examples')).toBeVisible();
  await expect(answers).not.toHaveCount(0);
});

for (const [width, height] of [
  [1024, 768],
  [3840, 2160],
]) {
  test(`at ${width}x${height} a presented figure fills the screen and no more`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await visit(page, '/zh/learn/fewest-exits-first/');
    const figure = page
      .locator('figure', { has: page.locator('[data-lane=left] + [data-lane=right]') })
      .first();
    await button(figure, '演示').click();
    for (const part of await exactly(2, figure.locator('[data-lane]')))
      await expect(part).toBeInViewport({ ratio: 1 });
    expect((await figure.locator('[data-surface]').first().boundingBox()).height).toBeGreaterThan(
      0.44 * height,
    );
    expect((await figure.locator('[data-counter]').first().boundingBox()).height).toBeGreaterThan(
      height / 30,
    );
  });
}

test('a screen reader hears each step, and at speed only a summary', async ({ page }) => {
  await page.clock.install();
  await visit(page, '/en/compare/?board=8x8&speed=100');
  const heard = page.locator('[data-announcer]');
  await page.keyboard.press('ArrowRight');
  await expect(heard).toHaveText(/^Plain DFS: Put the knight on the start.* Warnsdorff: Put/);
  await page.keyboard.press('Space');
  await expect(page.locator('[data-lane=left] [data-heat]')).toBeAttached();
  await expect(heard).not.toContainText('Move');
  await page.clock.fastForward(6000);
  await expect(heard).toHaveText(/^Plain DFS: [\d,]+ placements, [\d,]+ backtracks?\./);
});
