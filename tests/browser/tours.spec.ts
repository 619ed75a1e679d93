import {
  button,
  enter,
  expect,
  expectFailure,
  expectStep,
  overflowOf,
  test,
  visit,
} from '../support/page.ts';

test('counts are exact, a long one can be cancelled, and one beyond reach is only cited', async ({
  page,
}) => {
  await visit(page, '/en/tours/');
  const total = page.locator('[data-tours]');
  await expect(total).toHaveText('1,728');
  await page.getByRole('radio', { name: '(3,3): 64' }).check();
  await expect(page.getByText('5×5 has 64 tours from (3,3).')).toBeVisible();

  await enter(page, 'Board', '5x12');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(total).toHaveCount(0);
  await button(page, 'Cancel').click();
  await expect(page.locator('[data-task=cancelled]')).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  await button(page, 'Start again').click();
  await expect(page.locator('[data-task=working]')).toBeVisible();

  await enter(page, 'Board', '6x7');
  await expect(page.getByText('On 6×7, the total can be counted')).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await enter(page, 'Board', '8x8');
  await expect(page.getByRole('alert')).toContainText(
    'not computed here, is 19,591,828,170,979,904 (OEIS A165134)',
  );
  await expect(total).toHaveCount(0);
  await page.getByLabel('What to count').selectOption('closed');
  await enter(page, 'Board', '6x6');
  await expect(total).toHaveText('9,862');
  await expect(page).toHaveURL(/\?board=6x6&start=3,3&count=closed$/);
});

test('a count whose worker cannot start is tried again', async ({ page, failures }) => {
  await visit(page, '/en/tours/');
  await page.evaluate(() => {
    window.workingWorker = Worker;
    window.Worker = function () {
      throw new Error('No worker');
    };
  });
  await enter(page, 'Board', '4x5');
  await expect(page.getByRole('alert')).toContainText('stopped unexpectedly');
  await page.evaluate(() => void (window.Worker = window.workingWorker));
  await button(page, 'Try again').click();
  await expect(page.locator('[data-tours]')).toHaveText('164');
  await expectFailure(failures, 'No worker');
});

test('gallery and historic tours are replayed, and a tour’s number is its place in the search', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visit(page, '/zh/tours/?view=historic&name=rudrata');
  await expect(page.locator('[data-number]')).toHaveCount(32);
  await page.getByRole('radio', { name: '杜德尼' }).check();
  await expect(page.locator('cite')).toHaveText('Dudeney, Amusements in Mathematics (1917)');
  await expectStep(page, 64);
  expect(await overflowOf(page)).toBe(0);

  await button(page, '5×5 图集').click();
  const tiles = page.locator('.wall input');
  await expect(tiles).toHaveCount(304);
  await page.getByLabel('(1,2): 0').first().check();
  await expect(page.getByText('没有从 (1,2) 出发的巡游')).toBeVisible();
  await page.getByLabel('(3,3): 64').first().check();
  await expect(tiles).toHaveCount(64);
  await tiles.nth(5).check();
  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(/view=gallery&from=3,3&tour=7&/);
  expect(await overflowOf(page)).toBe(0);

  const numbers = () => page.locator('[data-number]').allTextContents();
  const chosen = await numbers();
  expect(chosen).toHaveLength(25);
  await page.getByRole('link', { name: '看看搜索找到它花了多少步' }).click();
  await expect(page.locator('[data-outcome=tour]')).toBeVisible();
  expect(await numbers()).toEqual(chosen);
});
