import { readFileSync } from 'node:fs';
import {
  button,
  enter,
  expect,
  expectCounters,
  expectStep,
  lookInside,
  stepOf,
  test,
  unfold,
  visit,
} from '../support/page.ts';

test('code: the line of the step is lit in each language, and the file downloads whole', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await visit(page, '/en/compare/?step=23');
  await lookInside(page, 'Code');
  const degrees = await page.locator('[data-other-lane] [data-options=by-move]').boundingBox();
  expect(degrees.y + degrees.height).toBeLessThanOrEqual((await page.locator('[data-step]').boundingBox()).y);
  const lit = page.locator('[data-view=code] [aria-current]');
  await expect(lit).toHaveText('board[row][col] = number;');
  await page.keyboard.press('ArrowRight');
  for (const language of ['Python', 'TypeScript', 'Java']) {
    await button(page, language).click();
    await expect(lit).toHaveText(/board\[row\]\[col\] = 0/);
    await expect(lit).toBeInViewport();
  }
  await button(page, 'Explicit stack').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download Stack.java').click(),
  ]);
  const original = readFileSync('content/listings/Stack.java', 'utf8');
  expect(readFileSync(await download.path(), 'utf8')).toBe(original.replace(/ +\/\/ @\w+$/gm, ''));

  await button(page, 'Fewest exits first').click();
  await expect(button(page, 'Download WarnsdorffStack.java')).toBeVisible();
  await expect(page).toHaveURL(/view=code&inspect=right/);
});

test('stack: a frame shows its s[] and its position, and leads back to its step', async ({ page }) => {
  await visit(page, '/en/compare/?board=8x8&view=stack&inspect=right&step=12');
  const view = page.locator('[data-view=stack]');
  await button(view, '↓ Nearer the start').click();
  await expect(view.locator('[data-frame="2"] .box')).toHaveText([...'33577']);
  await button(view, 'Frame 2, on (2,3)').click();
  await expect(view.locator('[data-number]')).toHaveCount(2);
  await button(view, 'Go to step 2').click();
  await expectStep(page, 2);
  await enter(await unfold(page), 'Go to step', '30');
  await expectStep(page, 30);
  // Frame 2 is still selected, and so still in view.
  await expect(button(view, 'Frame 2, on (2,3)')).toHaveAttribute('aria-pressed', 'true');
  await button(view, '↑ Nearer the top').click();
  await view.locator('[data-frame="12"] button').click();
  await button(view, 'Go to step 12').click();
  await expectStep(page, 12);
  await expect(view.locator('[data-frame="12"] button')).toHaveAttribute('aria-pressed', 'true');
});

test('tree: it stays small after millions of steps, and a dead branch seeks to itself', async ({ page }) => {
  await visit(page, '/en/compare/?board=8x8&order=43218765&view=tree&step=16000000');
  await expectStep(page, 16_000_000);
  expect(await page.locator('[data-node]').count()).toBeLessThan(80);
  const branch = page.locator('[data-node=dead]').first();
  const square = /\(\d,\d\)/.exec(await branch.getAttribute('aria-label'))[0];
  await branch.click();
  await expect(page.locator('[data-lane=left]')).toContainText(`Moves from ${square}`);
  expect(await stepOf(page)).toBeLessThan(16_000_000);
});

test('heat: the squares’ counts add up to the backtracks', async ({ page }) => {
  await visit(page, '/en/compare/?view=heat&step=end');
  await expect(page.locator('[data-view=heat]')).toContainText('16 backtracks so far');
  const labels = await page.locator('[data-view=heat] [data-labels] text').allTextContents();
  expect(labels.reduce((sum, label) => sum + Number(label), 0)).toBe(16);
  // The knight, on (5,1), carries the count that it covers.
  await expect(page.locator('[data-view=heat] .knight')).toHaveText(labels[20]);
});

test('the fatal move: it is marked, and skipping lands on the step that lifts it', async ({ page }) => {
  await visit(page, '/en/compare/?board=8x8&order=43218765&view=fatal&step=100000');
  await expectStep(page, 100_000);
  const number = Number(await page.locator('[data-judged=true] [data-fatal]').getAttribute('data-fatal'));
  await expect(page.locator('[data-mark=fault]')).toBeVisible();
  await button(page, 'Skip to where this is undone').click();
  await expect(page.locator('[data-settled=true]:not([data-step="100000"])')).toBeVisible();
  const [step, depth] = [await stepOf(page), number - 1];
  await expectCounters(page, 'left', { placements: (step + depth) / 2, backtracks: (step - depth) / 2 });
  await expect(page.locator('[data-undone]')).toContainText(`Square ${number} has just been undone`);
  const undone = Number(await page.locator('[data-undone]').getAttribute('data-undone'));
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('[data-judged=true] [data-fatal]')).toHaveAttribute('data-fatal', String(number));
  await expect(page.locator('[data-wasted]')).toHaveText(undone.toLocaleString('en'));
});

test('tree: a branch that held tours is not called dead', async ({ page }) => {
  await visit(page, '/en/compare/?start=3,3&tour=64&show=left&step=end&view=tree');
  await expect(
    page.getByRole('button', { name: /^Branch at .*: 8 tours in 80,197 placements$/ }),
  ).toHaveCount(7);
  await expect(page.getByRole('button', { name: /^Dead branch.*80,197/ })).toHaveCount(0);
});

test('the lit line stays in view when the code is presented', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await visit(page, '/zh/compare/?board=8x8&step=30&view=code');
  const lit = page.locator('[data-view=code] [aria-current]');
  await expect(lit).toBeInViewport();
  await page.keyboard.press('f');
  await page.waitForFunction(() => document.fullscreenElement);
  await expect(lit).toBeInViewport();
});
