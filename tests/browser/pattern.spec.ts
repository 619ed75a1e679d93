import { pathToFileURL } from 'node:url';
import { violations } from '../support/axe.ts';
import { button, expect, overflowOf, test, visit } from '../support/page.ts';

const LESSON = '/en/learn/queens-and-sudoku/';
const PATTERN = 'figure:has([data-pattern])';

const undoIn = (page) => page.locator('[data-blank=undo] code:visible');

test('on a phone, only the blanks change, and the choice survives a switch of language', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, LESSON);
  const figure = page.locator(PATTERN);
  const layout = () =>
    figure.locator('[data-shared], summary').evaluateAll((all) =>
      all.map((part) => {
        const { x, y } = part.getBoundingClientRect();
        return [part.textContent, x, Math.round(y - all[0].getBoundingClientRect().y)];
      }),
    );
  const first = await layout();
  expect(first.length).toBeGreaterThan(10);
  for (const [name, undo] of [
    ['Queens', 'queen[slot] = 0;'],
    ['Sudoku', 'grid[cell[slot]] = 0;'],
  ]) {
    await button(figure, name).click();
    await expect(undoIn(page)).toHaveText(undo);
    expect(await layout()).toEqual(first);
  }
  expect(await overflowOf(page)).toBe(0);
  expect(await violations(page, {}, PATTERN)).toEqual([]);

  await page.getByRole('link', { name: '中文' }).click();
  await expect(figure).toContainText('/* 撤销 */');
  await expect(undoIn(page)).toHaveText('grid[cell[slot]] = 0;');
  await figure.getByText('完整程序').click();
  await expect(figure.locator('details')).toContainText('int givensFit');
  await button(figure, '皇后').click();
  await expect(figure.locator('details')).toContainText('int isSafe');
});

test('presented, the pattern follows a clicker, and a function is shown whole', async ({ page }) => {
  await visit(page, LESSON);
  await button(page.locator(PATTERN), 'Present').click();
  for (const [key, puzzle] of [
    ['PageDown', 'queens'],
    ['Space', 'sudoku'],
    ['PageDown', 'sudoku'],
    ['PageUp', 'queens'],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator('[data-pattern]')).toHaveAttribute('data-pattern', puzzle);
  }
  await page.keyboard.press('Escape');
  await page.locator('figure:has([data-functions]) summary').press('f');
  await expect(page.locator('[data-presenting] .line').last()).toBeInViewport({ ratio: 1 });
});

test('in the single file, the chart is drawn', async ({ page }) => {
  await visit(page, `${pathToFileURL('build/knights-tour-lab.html')}#${LESSON}`);
  await expect(undoIn(page)).toContainText('board[row][col] = 0;');
  await expect(page.locator('[data-chart=drawn]')).toContainText('56,429,619');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the pattern shows the knight', async ({ page }) => {
    await page.goto(LESSON);
    await expect(undoIn(page)).toContainText('board[row][col] = 0;');
  });
});
