import { readFileSync } from 'node:fs';
import { predictQuestion } from '../../src/lib/course/recursion/down/questions.ts';
import { button, expect, expectStep, overflowOf, test, unfold, visit } from '../support/page.ts';

test('the recursion is stepped by line on a phone, with all of it in view', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, '/en/learn/backtracking/');
  const figure = page.locator('figure:has([data-event])');
  const [line, frames] = [figure.locator('[aria-current]'), figure.locator('[data-call]')];
  await expect(line).toContainText('board[row][col] = number;');
  await button(figure, 'Next return').click();
  await expect(line).toHaveText('return 0;');
  await expect(frames.last().getByRole('cell')).toHaveText(['2', '2', '6', '9', '0']);

  await button(figure, 'Python').click();
  await page.keyboard.press('ArrowRight');
  await expect(line).toContainText('found = visit(');
  await expect(frames.nth(4).getByRole('cell')).toHaveText(['3', '4', '5', '7', '']);
  await expect(figure).toContainText('found is False, and its k is still 7');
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

test('one choice of language holds for the prose and every listing, from the first paint', async ({
  page,
}) => {
  await visit(page, '/en/learn/backtracking/');
  await button(page.locator('figure:has([data-down])'), 'Python').click();
  await expect(page.locator('[data-event]')).toContainText('def visit(');
  await expect(page.locator('article')).toContainText('one call of is_free.', { useInnerText: true });
  await visit(page, '/en/compare/?view=code');
  await expect(button(page, 'Download dfs.py')).toBeVisible();

  // With no script but the page's own.
  await page.route('**/app/**/*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'await new Promise(() => {})' }),
  );
  await page.goto('/zh/learn/fewest-exits-first/');
  await expect(page.locator('[data-functions=degree] code:visible')).toContainText('def degree(');
});

test('a call is predicted and completed on a phone, and a wrong answer gets its reason', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, '/en/learn/backtracking/');
  const [predict, complete] = ['predict', 'complete'].map((kind) =>
    page.locator(`[data-call-exercise=${kind}]`),
  );
  const { choices, output } = predictQuestion(1);
  await button(predict, choices.find(({ slip }) => slip === 'noWaiting').output).click();
  await expect(predict.locator('[data-mark=wrong]')).toContainText('A caller waits.');
  await predict.locator('[data-takes-keys]').press('End');
  await expect(predict.locator('[data-printed]')).toHaveText(output);

  await button(complete, 'if (n < 1) return;').press('Enter');
  await expect(complete.locator('[data-mark=wrong]')).toContainText('it prints 4 3 2 1 1 2 3 4.');
  for (const sheet of [predict, complete]) expect((await sheet.boundingBox()).height).toBeLessThan(700);
  await button(complete, 'if (n == 1) return;').press('Enter');
  await expect(complete.locator('[data-mark=right]')).toBeVisible();
  await expect(complete.locator('[data-tried="1"]')).toHaveAttribute('data-right', '0');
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
