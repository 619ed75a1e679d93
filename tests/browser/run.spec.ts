// From Run to the line. The compiler is slow to load, so one test follows one student through three versions.

import { readFileSync } from 'node:fs';
import { violations } from '../support/axe.ts';
import { button, enter, expect, expectStep, overflowOf, test, visit, workBox } from '../support/page.ts';

const RIGHT = readFileSync('tests/data/run/recursion.c', 'utf8');
const SLOWLY = { timeout: 90_000 };

test('a search is played, confirmed, judged, and tried on other cases', async ({ page }) => {
  test.slow();
  const result = page.locator('[data-status]');
  const [yours, write] = [page.locator('[data-film=yours]'), page.locator('[data-write]')];
  async function run(source) {
    await workBox(page).fill(source);
    await page.locator('.cm-content').press('Control+Enter');
    await expect(result).toHaveAttribute('data-status', 'waiting', SLOWLY);
    await expect(page.locator('[data-console-input]')).toBeFocused();
    await page.locator('[data-console-input]').fill('5 5 1 1\n');
    await expect(result).toHaveAttribute('data-status', 'ended', SLOWLY);
    await expect(page.getByLabel('Size')).toHaveValue('5x5');
  }
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, '/en/check/');

  await run(RIGHT.replace('board[x][y] = 0;', ''));
  await expect(page.getByRole('radio', { name: 'board' })).toBeChecked();
  await page.getByLabel('Size').fill('五');
  await button(page, 'Check this search').click();
  await expect(page.getByLabel('Size')).toBeFocused();
  await expect(page.locator('[data-board-question]').getByRole('alert')).toBeVisible();
  await page.getByLabel('Size').fill('5x5');
  await expect(result).not.toHaveAttribute('data-verdict');
  expect([await overflowOf(page), await violations(page)]).toEqual([0, []]);
  await button(page, 'Check this search').click();
  await expect(result).toHaveAttribute('data-verdict', 'faulty');
  await expect(result).toContainText('This line set board[2][0] to 23, and nothing cleared it');
  await expect(page.locator('[data-lit=fault]')).toContainText('board[x][y] = step;');
  await expect(yours.locator('[data-retreat]')).toHaveCount(3);
  await expect(page.locator('[data-film=correct] [data-number]')).toHaveCount(21);
  await expect(yours.locator('[data-retreat]').first()).toBeInViewport();
  await expect(result.locator(':focus')).toHaveCount(1);
  expect([await overflowOf(page), await violations(page)]).toEqual([0, []]);
  for (const language of ['中文', 'English']) {
    await page.getByRole('link', { name: language }).click();
    await expect(page.getByRole('link', { name: language })).toHaveCount(0);
    await expect(result).toHaveAttribute('data-verdict', 'faulty');
  }

  await run(RIGHT);
  await expectStep(result, 57);
  await enter(result, 'Go to step', '23');
  await button(result, 'Step').click();
  await expectStep(result, 24);
  await expect(write).toContainText('board[2][0] = 0');
  await expect(write).toContainText('search(x=2, y=0, step=23)');
  await expect(page.locator('[data-lit=running]')).toContainText('board[x][y] = 0;');
  await expect(yours.locator('[data-retreat]')).toHaveCount(1);
  await button(page, 'Check this search').click();
  await expect(result).toContainText('its search is right in all', SLOWLY);
  await expect(result).toHaveAttribute('data-verdict', 'sound');
  await expect(page.locator('[data-film=ours]')).toContainText('25 placements');
  await expect(page.locator('[data-film=ours]')).toHaveAttribute('data-colour', 'teal');
  await expect(page.locator('[data-alternative]')).toContainText('Your program: 57 steps, 16 backtracks.');

  // The rows are compared with the number of columns, which no square board shows.
  await run(RIGHT.replace('nx >= n', 'nx >= m'));
  await button(page, 'Check this search').click();
  await expect(result).toContainText('fails on 3×4 with the input “3 4 1 1”', SLOWLY);
  await expect(result).toHaveAttribute('data-verdict', 'faulty');
  await button(page, 'Show my own run').click();
  await expect(yours).toContainText('41 placements');
});
