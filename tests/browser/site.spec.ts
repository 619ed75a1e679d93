import { readFileSync } from 'node:fs';
import { expectTally } from '../support/exercises.ts';
import { button, expect, expectStep, stepOf, test, visit } from '../support/page.ts';

test('the home page opens on a race, and leads into the course', async ({ page }) => {
  await visit(page, '/en/');
  await expect(page.locator('[data-lane] .board')).toHaveCount(2);
  await expect(page.locator('[data-lane=left] [data-retreat]').first()).toBeInViewport();
  await expect(page.getByText('backtracks 3,242,001 times')).toBeVisible();
  await page.getByRole('link', { name: 'Start the course' }).click();
  await expect(page.getByText('Lesson 1')).toBeVisible();
});

test.describe('for a reader in Chinese who prefers no motion', () => {
  test.use({ locale: 'zh-CN', reducedMotion: 'reduce', colorScheme: 'dark' });

  test('the root opens in Chinese, stands still, and remembers a change of theme', async ({ page }) => {
    await page.clock.install();
    await visit(page, '/');
    await expect(page).toHaveURL(/\/zh\/$/);
    const step = await stepOf(page);
    await expect(button(page, '播放')).toBeVisible();
    await page.clock.runFor(2000);
    await expectStep(page, step);
    await expect(page.locator('.knight').first()).toHaveCSS('transition-duration', '0s');

    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(22, 24, 29)');
    await button(page, '切换浅色与深色').click();
    await page.reload();
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(252, 250, 245)');
  });
});

test('an unknown address says so, in both languages', async ({ page }) => {
  expect((await page.goto('/en/learn/no-such-lesson/')).status()).toBe(404);
  await expect(page.getByRole('link')).toHaveText(['Go to the home page', '回到首页']);
});

test('the theme and the progress that a release stored are used', async ({ page }) => {
  const progress = JSON.parse(readFileSync('tests/data/progress-1.json', 'utf8'));
  await page.addInitScript((stored) => {
    localStorage.setItem('knights-tour-lab:theme', 'dark');
    localStorage.setItem('knights-tour-lab:progress', JSON.stringify(stored));
  }, progress);
  await visit(page, '/en/learn/fewest-exits-first/');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(22, 24, 29)');
  await expectTally(page.locator('[data-exercise=degrees]'), 2, 3);
});
