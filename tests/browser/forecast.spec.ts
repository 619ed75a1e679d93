import FORECASTS from '../data/forecasts.json' with { type: 'json' };
import { violations } from '../support/axe.ts';
import { pick } from '../support/exercises.ts';
import {
  button,
  enter,
  expect,
  expectCounters,
  lane,
  overflowOf,
  test,
  unfold,
  visit,
} from '../support/page.ts';

test.use({ reducedMotion: 'reduce' });

test('a lane at its limit says how it ends, and can be watched there with the dead branches skipped', async ({
  page,
}) => {
  await visit(page, '/en/compare/?board=9x9&limit=1000&step=end');
  const outlook = lane(page, 'left').locator('[data-ending]');
  await expect(outlook).toContainText(/about 4\.2\s×\s10²⁰ placements, some .* years on this device/);
  await expect(outlook.locator('svg')).toBeVisible();
  await expect(lane(page, 'right').locator('[data-forecast]')).toHaveCount(0);
  expect(await violations(page, {}, 'main')).toEqual([]);

  await button(page, 'Watch it skip dead branches').click();
  const view = page.locator('[data-skipping]');
  await expect(page).toHaveURL(/skip=left/);
  await button(view, 'Next backtrack').click();
  await expect(view.locator('[data-placed]')).toHaveText('17');
  await expect(view.locator('[data-size]')).toHaveText(/about 4\.2\s×\s10²⁰/);
  await expect(view.locator('[data-retreat]')).toHaveCount(1);
  await expect(page.locator('[data-counter]:visible')).toHaveCount(0);
  expect(await violations(page, {}, 'main')).toEqual([]);

  await expect(page).toHaveURL(/skipStep=18/);
  await page.reload();
  await expect(view.locator('[data-placed]')).toHaveText('17');

  await page.keyboard.press('End');
  await expect(view.locator('[data-sentence]')).toContainText('exactly the tour');
  const numbers = FORECASTS.find(({ rows }) => rows === 9).board.flat();
  const drawn = await view
    .locator('[data-number]')
    .evaluateAll((all) =>
      all
        .map((each) => [each.getBoundingClientRect(), Number(each.dataset.number)])
        .map(([box, number]) => [box.y + box.height / 2, box.x, number]),
    );
  expect(
    drawn
      .sort(([y, x], [otherY, otherX]) => (Math.abs(y - otherY) > 20 ? y - otherY : x - otherX))
      .map(([, , number]) => number),
  ).toEqual(numbers);

  // The keys moved only the view, so the counted run is where it was.
  await page.goBack();
  await expectCounters(page, 'left', { placements: 1000 });
  await enter(page, 'Board', '31');
  await button(await unfold(page), 'Jump to the end').click();
  await expect(lane(page, 'left')).toContainText('only on boards up to 30×30');
  await expect(page.getByRole('link', { name: 'A tour exists' })).toHaveAttribute(
    'href',
    /solve\/\?board=31x31/,
  );
});

test('a long search is forecast before its limit, on a phone in Chinese', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, '/zh/compare/?board=20x20&limit=1e12');
  await expect(lane(page, 'left').locator('[data-forecast]')).toContainText(/约 6\s×\s10¹⁴⁸ 次/);
  await button(page, '快进：跳过失败分支').click();
  await expect(page.locator('[data-skipping] [data-step]')).toContainText('/ 440');
  await expect(page.locator('[data-skipping] select option:checked')).toHaveText('10 步/秒');
  expect(await overflowOf(page)).toBe(0);
});

test('no fatal move is named before the true one is known', async ({ page }) => {
  await page.addInitScript(() => {
    window.named = new Set();
    const note = () =>
      document.querySelectorAll('[data-fatal]').forEach((each) => window.named.add(each.dataset.fatal));
    new MutationObserver(note).observe(document, { subtree: true, childList: true, attributes: true });
  });
  await visit(page, '/en/compare/?board=20x20&view=fatal&step=1000&limit=1000');
  await expect(page.locator('[data-proof]')).toContainText('(20,18)');
  expect(await page.evaluate(() => [...window.named])).toEqual(['57']);
});

test('the fatal move is the true one, with its proof, and follows the search', async ({ page }) => {
  await visit(page, '/en/compare/?board=9x9&view=fatal&step=500&limit=10000');
  const view = page.locator('[data-judged=true]');
  await expect(view.locator('[data-fatal]')).toHaveAttribute('data-fatal', '18');
  await expect(view).toContainText('At square 17 the path could still be finished');
  await expect(view).toContainText(/about 4\.2\s×\s10²⁰ placements before this move is undone/);

  await page.getByLabel('Examples').selectOption('corner');
  await enter(await unfold(page), 'Go to step', '2');
  await expect(view).toContainText('This path can still be finished');
  await button(page, 'Step').click();
  await expect(view.locator('[data-proof=shortage]')).toContainText('(1,1) with one neighbour, (2,3)');
  await expect(view.locator('[data-ringed]')).toHaveCount(1);
});

test('playing by hand, the reader can ask whether the path can still be finished', async ({ page }) => {
  await visit(page, '/en/learn/the-puzzle/');
  const game = page.locator('[data-play]');
  const size = { rows: 8, cols: 8 };
  await button(game, '8×8').click();
  await button(game, 'Undo').click();
  for (const square of [32, 17, 2, 12, 29]) await pick(game, size, square);
  await button(game, 'Can this still be finished?').click();
  await expect(game).toContainText('No way to finish since square 3, (1,3)');
  await button(game, 'Keep my path').click();
  await expect(game).toContainText('5 of 64 squares');
  await button(game, 'Can this still be finished?').click();
  await button(game, 'Go back to square 2').click();
  await button(game, 'Can this still be finished?').click();
  await expect(game).toContainText('Yes: at least one tour');
});
