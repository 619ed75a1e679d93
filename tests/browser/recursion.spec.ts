import { readFileSync } from 'node:fs';
import { button, expect, expectStep, overflowOf, test, unfold, visit } from '../support/page.ts';

test('the recursion is stepped by line on a phone, with all of it in view', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, '/en/learn/backtracking/');
  const figure = page.locator('figure:has([data-call])').first();
  const [line, frames] = [figure.locator('[aria-current]'), figure.locator('[data-call]')];
  await expect(line).toContainText('board[row][col] = number;');
  await button(figure, 'Next return').click();
  await expect(line).toHaveText('return false;');
  await expect(frames.last().getByRole('cell')).toHaveText(['2', '2', '6', '', 'false']);

  await button(figure, 'Python').click();
  await page.keyboard.press('ArrowRight');
  await expect(line).toContainText('found = visit(');
  await expect(frames.nth(4).getByRole('cell')).toHaveText(['3', '4', '5', '7', '']);
  await expect(figure).toContainText('found is False, and its i is still 7');
  expect((await figure.locator('[data-takes-keys]').boundingBox()).height).toBeLessThan(700);
  expect(await overflowOf(page)).toBeLessThanOrEqual(0);

  const saving = page.waitForEvent('download');
  await button(await unfold(figure), 'Download visit.py').click();
  expect(readFileSync(await (await saving).path())).toEqual(readFileSync('content/line-by-line/visit.py'));

  await button(figure, 'Present').click();
  await page.keyboard.press('Home');
  await page.keyboard.press('PageDown');
  await expectStep(figure, 1);
  await expect(line).toHaveText('board[row][col] = number');
});

test('the whole tree fills in as it is searched', async ({ page }) => {
  await visit(page, '/en/learn/why-it-explodes/');
  const figure = page.locator('figure:has([data-variant])');
  const nodes = (status) => figure.locator(`[data-node=${status}]`);
  await button(await unfold(figure), 'Reset').click();
  await expect(nodes('unvisited')).toHaveCount(67);
  await button(figure, 'Next backtrack').click();
  await expect(nodes('dead')).toHaveText(['2,2']);
  await button(figure, 'Jump to the end').click();
  await expect(nodes('path')).toHaveCount(12);
  await expect(nodes('dead')).toHaveCount(50);
  await expect(figure.locator('[data-count]')).toHaveText('62');
});
