import { button, expect, expectCounters, expectStep, test, visit } from '../support/page.ts';

const verdictOf = (page) => page.locator('[data-verdict]');

test('a typed Sudoku outlives a refusal, the fold, the queens and a switch of language', async ({ page }) => {
  await visit(page, '/en/puzzles/?puzzle=sudoku');
  await expect(verdictOf(page)).toContainText('exactly one');
  await button(page, 'Edit').press('Enter');
  await page.keyboard.press('Tab');
  const box = page.getByLabel('Type or paste a Sudoku');
  await expect(box).toHaveValue(/^\.\.\. \.\.\. \.9\.(\n.{11}){8}$/);
  await page.keyboard.press('Control+a');
  await page.keyboard.type('5 5 b');
  await button(page, 'Use this Sudoku').click();
  await expect(page.getByRole('alert')).toContainText('Line 1 has “b”');
  await expectStep(page, 0);

  await page.keyboard.press('Escape');
  await expect(button(page, 'Edit')).toBeFocused();
  await button(page, 'Queens').click();
  await page.getByRole('link', { name: '中文' }).click();
  await button(page, '数独').click();
  await button(page, '编辑').click();
  await expect(page.locator('textarea')).toHaveValue('5 5 b');

  await page.locator('textarea').fill('５５'.padEnd(81, '。'));
  await button(page, '使用这道数独').click();
  await expect(verdictOf(page)).toHaveText('无解。第 1 行有两个 5。');
  await expect(page).toHaveURL(/grid=550{79}$/);
  await page.goBack();
  await expect(verdictOf(page)).toContainText('恰有一个解');
  await page.getByLabel('例题').selectOption({ label: '自己的题' });
  await expect(page).toHaveURL(/grid=550{79}$/);
});

test('a bad address gives an example, and an impossible one is proved so before and by the search', async ({
  page,
}) => {
  await visit(page, '/en/puzzles/?puzzle=sudoku&grid=bad');
  await expect(page.getByRole('alert')).toContainText('An example is shown instead.');
  await page.getByLabel('Example').selectOption({ label: 'Impossible' });
  await expect(verdictOf(page)).toHaveAttribute('data-verdict', 'none');
  await expectStep(page, 0);
  await button(page, 'Sudoku').press('End');
  await expectCounters(page, 'right', { placements: 237, backtracks: 237 });
});
