import { search } from '../../dist/lib/index.js';
import {
  button,
  counter,
  enter,
  exactly,
  expect,
  expectCounters,
  expectStep,
  lane,
  lookInside,
  test,
  unfold,
  visit,
} from '../support/page.ts';

test('the default race opens on its first backtrack, and has a tour: 16 backtracks against none', async ({
  page,
}) => {
  await visit(page, '/en/compare/?utm_source=class');
  await expectStep(page, 24);
  await expect(page.locator('main :is(a, input, select, button:not([data-options] *)):visible')).toHaveCount(
    14,
  );
  await unfold(page);
  await button(page, 'Reset').click();
  await expect(page).toHaveURL(/\?step=0$/);
  await page.reload();
  await expectCounters(page, 'left', { placements: 0, backtracks: 0, checks: 0 });
  await unfold(page);
  await button(page, 'Jump to the end').click();
  await expectCounters(page, 'left', { placements: 41, backtracks: 16, checks: 236 });
  await expectCounters(page, 'right', { placements: 25, backtracks: 0, checks: 576 });
  await expect(page.locator('[data-outcome=tour]')).toHaveCount(2);
  await expect(lane(page, 'left').locator('[data-number]')).toHaveCount(25);
});

test('the rules hold the move order, and a board may be typed with a space', async ({ page }) => {
  await visit(page, '/en/compare/');
  await button(page, 'Rules').click();
  await expect(button(page, 'Move 1, tried in place 1')).toBeVisible();
  await expect(page.getByLabel('Or type the order')).toHaveValue('12345678');
  await enter(page, 'Board', '6 7');
  await expect(page).toHaveURL(/\?board=6x7$/);
});

test('a backtrack is red, explained, and stays in view', async ({ page }) => {
  await visit(page, '/en/compare/?step=0');
  await unfold(page);
  await button(page, 'Next backtrack').click();
  await expectStep(page, 24);
  const left = lane(page, 'left');
  await expect(left.locator('[data-sentence]')).toHaveText(
    'Back from (3,1). Every move from (1,2) has been tried, so backtrack to (3,3).',
  );
  await expect(left.locator('[data-status=tried]')).toHaveAttribute('data-move', '5');
  const red = await counter(page, 'left', 'backtracks').evaluate((dd) => getComputedStyle(dd).color);
  expect(red).toBe('rgb(189, 28, 40)');
  await expect(left.locator('[data-retreat] .cross')).toHaveCSS('stroke', red);
  await expect(left.locator('[data-retreat] .move')).toHaveCSS('stroke', red);
  await page.keyboard.press('b');
  await expectStep(page, 25);
  await expect(left.locator('[data-retreat]')).toHaveCount(2);
});

test('s[] is shown by move, sorted and on the board, and an entry lights what it counts', async ({
  page,
}) => {
  await visit(page, '/en/compare/?board=8x8&step=2');
  const right = lane(page, 'right');
  await expect(right.locator('[data-options=by-move] .box')).toHaveText([...'–37753––']);
  await expect(right.locator('[data-options=in-turn] small')).toHaveText([...'26534']);
  await expect(right.locator('[data-options=in-turn] .tie')).toHaveCount(2);
  await expect(right.locator('[data-options=in-turn] [data-status=next]')).toHaveAttribute('data-move', '2');
  await expect(right.locator('[data-candidate]')).toHaveText([...'37753']);
  await right.locator('[data-options=by-move] [data-move="3"] button').hover();
  await expect(right.locator('[data-exit]')).toHaveCount(7);
  await right.locator('[data-options=in-turn] [data-move="5"] button').focus();
  await expect(right.locator('[data-exit]')).toHaveCount(5);
});

test('every control has a key', async ({ page }) => {
  await visit(page, '/en/compare/?step=0');
  for (const [key, step] of [
    ['ArrowRight', 1],
    ['ArrowRight', 2],
    ['ArrowLeft', 1],
    ['b', 24],
    ['End', 57],
    ['ArrowRight', 57],
    ['ArrowLeft', 56],
    ['Home', 0],
  ]) {
    await page.keyboard.press(key);
    await expectStep(page, step);
  }
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(button(page, 'Play')).toBeVisible();
});

test('a run of 16.5 million steps opens at any step, both ways, and scrubs at both ends', async ({
  page,
}) => {
  await visit(page, '/en/compare/?board=8x8&start=1,1&order=43218765&left=dfs&right=warnsdorff&step=1200000');
  await expectStep(page, 1_200_000);
  await expectCounters(page, 'right', { placements: 64 });
  await expect(button(page, 'Play')).toBeVisible();
  await page.keyboard.press('End');
  await expectCounters(page, 'left', { placements: 8_250_733, backtracks: 8_250_669, checks: 66_005_601 });
  await page.keyboard.press('ArrowLeft');
  await expectStep(page, 16_501_401);

  const { placements, backtracks, checks } = search({
    rows: 8,
    cols: 8,
    strategy: 'dfs',
    order: '43218765',
    limit: 777_777,
  });
  await unfold(page);
  await enter(page, 'Go to step', String(placements + backtracks));
  await expectCounters(page, 'left', { placements, backtracks, checks });

  await page.getByRole('slider').fill('48');
  await expectStep(page, 12);
  await page.getByRole('slider').fill('1024');
  await expectStep(page, 16_501_402);
});

test('the toggle keeps the inputs and the step', async ({ page }) => {
  await visit(page, '/en/compare/?board=6x6&order=43218765&step=500');
  await button(page, 'Fewest exits first').click();
  await expect(lane(page, 'left')).toHaveCount(0);
  await expectStep(page, 36);
  await button(page, 'Plain DFS').click();
  await expect(lane(page, 'right')).toHaveCount(0);
  await expectStep(page, 500);
  await expect(page).toHaveURL(/\?board=6x6&order=43218765&show=left&step=500$/);
});

test('the address holds the state through a reload, a language switch and Back', async ({ page }) => {
  await visit(page, '/en/compare/');
  await enter(page, 'Board', '６×７');
  await enter(page, 'Start', 'c5');
  await unfold(page);
  await enter(page, 'Go to step', '30');
  await expect(page).toHaveURL(/\/en\/compare\/\?board=6x7&start=2,3&step=30$/);
  await page.reload();
  await expectStep(page, 30);
  await page.keyboard.press('ArrowRight');
  await expectStep(page, 31);
  await page.getByRole('link', { name: '中文' }).click();
  await expect(page).toHaveURL(/\/zh\/compare\/\?board=6x7&start=2,3&step=31$/);
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await expectStep(page, 31);
  await page.goBack();
  await expect(page.getByLabel('Board', { exact: true })).toHaveValue('6x7');
  await expectStep(page, 31);
});

test('a square is chosen as the start by pointer or by keyboard', async ({ page }) => {
  await visit(page, '/en/compare/');
  await lane(page, 'right').locator('[data-surface]').click({ force: true });
  await expect(page.getByLabel('Start', { exact: true })).toHaveValue('3,3');
  await page.keyboard.press('ArrowRight');
  await expectStep(page, 1);

  await button(page, 'Fewest exits first').focus();
  for (const key of ['Tab', 'ArrowUp', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByLabel('Start', { exact: true })).toHaveValue('2,2');
  await expectStep(page, 0);
});

test('a run at its limit says so, knows how it ends, and goes on, on that board only', async ({ page }) => {
  await visit(page, '/en/compare/?board=6x6&limit=1000&step=end');
  const left = lane(page, 'left');
  await expect(left).toContainText('Stopped at the limit of 1,000 placements, which proves nothing.');
  await expect(left.locator('[data-ending]')).toContainText('in all it needs 5,422 placements');
  await button(left, 'Go on to 10,000 placements').click();
  await expectCounters(page, 'left', { placements: 5422, backtracks: 5386, checks: 43_230 });
  await enter(page, 'Board', '7');
  await expect(page).toHaveURL(/\?board=7x7&limit=1000$/);
});

test('a hopeless start is called before the search, which can still be watched', async ({ page }) => {
  await visit(page, '/en/compare/');
  await page.getByLabel('Examples').selectOption('none');
  await expect(page.locator('[data-verdict=colours]')).toContainText('No tour exists from this start.');
  await button(page, 'Rules').click();
  await page.getByLabel('Show which starts work').check();
  const barred = await lane(page, 'left').locator('[data-mark=barred]').getAttribute('d');
  expect(barred.match(/M/g)).toHaveLength(12);
  await button(await unfold(page), 'Jump to the end').click();
  await expect(page.locator('[data-outcome=exhausted]')).toHaveText(['No tour', 'No tour']);
  await expectCounters(page, 'right', { placements: 1_829_421, checks: 29_270_728 });
});

test('next tour goes on past a success, until there are no more', async ({ page }) => {
  await visit(page, '/en/compare/?board=3x4&show=left&step=end');
  await button(page, 'Next tour').click();
  await expect(lane(page, 'left')).toContainText('Tour 2:');
  await expect(page).toHaveURL(/left\.tour=2/);
  await button(page, 'Next tour').click();
  await expect(lane(page, 'left')).toContainText('this start has exactly 2 tours');
  await expect(page.locator('[data-outcome]')).toHaveText('No more tours');
});

test('1x1 and 100x100 both run', async ({ page }) => {
  await visit(page, '/en/compare/?board=1&step=end');
  await expect(page.locator('[data-outcome=tour]')).toHaveCount(2);
  await visit(page, '/en/compare/?board=100x100&step=3000');
  await expectCounters(page, 'right', { placements: 3000 });
  await button(lane(page, 'right'), 'Follow the knight').click();
  await expect(lane(page, 'right').locator('[data-number="2999"]')).toBeVisible();
});

test('each lane takes its own rules, and the order is rearranged by key or by drag', async ({ page }) => {
  await visit(page, '/en/compare/?board=6x6');
  await button(page, 'Rules').click();
  await button(page, 'Move 1, tried in place 1').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(/order=23145678$/);
  await button(page, 'Move 8, tried in place 8').dragTo(button(page, 'Move 2, tried in place 1'));
  await expect(page).toHaveURL(/order=82314567$/);

  await page.getByLabel('Set each lane’s rules apart').check();
  const rules = page.getByRole('group', { name: 'Right lane' });
  await rules.getByLabel('Ties in s[]').selectOption('random');
  await enter(rules, 'Seed', '42');
  await rules.getByLabel('Prune').check();
  await rules.getByLabel('Closed').check();
  await button(await unfold(page), 'Jump to the end').click();
  const options = {
    rows: 6,
    cols: 6,
    order: '82314567',
    tieBreak: 'random',
    seed: 42,
    prune: true,
    closed: true,
  };
  const { placements, backtracks, checks } = search(options);
  await expectCounters(page, 'right', { placements, backtracks, checks });
  await expect(page).toHaveURL(/right.tieBreak=random&right.seed=42&right.prune=true&right.closed=true/);
});

test('boards, s[], counters and controls fit 1366x768', async ({ page }) => {
  await visit(page, '/en/compare/?board=8x8&step=20');
  await expectStep(page, 20);
  for (const part of await exactly(3, page.locator('[data-lane], [data-step]')))
    await expect(part).toBeInViewport({ ratio: 1 });
  const [lanes, transport] = [
    await lane(page, 'right').boundingBox(),
    await page.locator('[data-step]').boundingBox(),
  ];
  expect(lanes.y + lanes.height).toBeLessThanOrEqual(transport.y);
});

test('beside an inspector, the controls do not cover “Next tour”', async ({ page }) => {
  await visit(page, '/en/compare/?view=code&step=end');
  await expectStep(page, 57);
  for (const [side, name] of [
    ['left', 'Plain DFS'],
    ['right', 'Fewest exits first'],
  ]) {
    await button(page, name).click();
    const controls = await page.locator('.transport').boundingBox();
    const { y, height } = await button(lane(page, side), 'Next tour').boundingBox();
    expect(y + height).toBeLessThanOrEqual(controls.y);
  }
});

test('on a phone, the toggle, the board, both counts and s[] stay in view above the code', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, '/en/compare/?board=8x8&step=2');
  const always =
    '[aria-label="Lanes shown"], [data-surface], [data-counter=backtracks], [data-options=by-move], [data-step]';
  for (const part of await exactly(7, page.locator(always)))
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await lookInside(page, 'Code');
  await button(page, 'Copy').scrollIntoViewIfNeeded();
  for (const part of await exactly(6, page.locator(`${always}, [data-other-lane]`)))
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator('[data-other-lane]')).toContainText('Fewest exits first 0 backtracks');
  await expect(page.locator('[data-options=by-move] .box')).toHaveText([...'–37753––']);
});
