// Nothing that the reader has set, or is in the middle of, is lost.

import { another, answerRightly, diagnose, expectMark, pick } from '../support/exercises.ts';
import {
  button,
  enter,
  expect,
  expectCounters,
  expectStep,
  lane,
  stepOf,
  test,
  unfold,
  visit,
} from '../support/page.ts';

const SIZE = { rows: 8, cols: 8 };
const field = (page, label) => page.getByLabel(label, { exact: true });

test('a later tour is named in its lane, and does not outlive its settings', async ({ page }) => {
  await visit(page, '/en/compare/?step=end');
  await button(lane(page, 'right'), 'Next tour').waitFor();
  for (const side of ['left', 'right']) {
    await button(lane(page, side), 'Next tour').click();
    await expect(lane(page, side)).toContainText('Tour 2:');
  }
  await page.keyboard.press('Home');
  await expect(lane(page, 'left')).toContainText('stops at tour 2');
  await enter(page, 'Board', '8x8');
  await button(page, 'Rules').click();
  await enter(page, 'Or type the order', '43218765');
  await button(page, 'Rules').click();
  await page.keyboard.press('End');
  await expectCounters(page, 'left', { placements: 8_250_733 });
  await expectCounters(page, 'right', { placements: 64 });

  await visit(page, '/en/compare/?start=3,3&tour=7&limit=999999&show=left&step=end');
  await expect(lane(page, 'left')).toContainText('stops at tour 7 · limit 999,999');
  await button(page, 'Back to the first tour').click();
  await expect(lane(page, 'left')).not.toContainText('tour 7');
});

test('Back and Undo return a run that a click ended, and a click on the start ends nothing', async ({
  page,
}) => {
  await visit(page, '/en/compare/?board=8x8&step=70');
  await expectStep(page, 70);
  await pick(lane(page, 'left'), SIZE, 0);
  await page.keyboard.press('ArrowRight');
  await expectStep(page, 71);
  await pick(lane(page, 'left'), SIZE, 9);
  await expect(page).toHaveURL(/start=2,2$/);
  await page.goBack();
  await expectStep(page, 71);
  await page.goForward();
  await expect(field(page, 'Start')).toHaveValue('2,2');
  await page.goBack();
  await expectStep(page, 71);
  await pick(lane(page, 'left'), SIZE, 10);
  await button(lane(page, 'left'), 'Undo the new start').click();
  await expectStep(page, 71);

  await page.getByRole('link', { name: 'Course' }).click();
  await page.getByRole('heading', { level: 1 }).filter({ hasNotText: 'Compare' }).waitFor();
  await page.goBack();
  await expectStep(page, 71);
  await page.goBack();
  await expect(field(page, 'Start')).toHaveValue('2,3');
});

test('a size typed slowly keeps the start, on every page that has both', async ({ page }) => {
  await page.clock.install();
  for (const [address, label, typed] of [
    ['compare/?board=8x8&start=5,5', 'Board', '30x40'],
    ['solve/?start=5,5', 'Board', '30x40'],
    ['experiments/?sizes=5&start=5,5&limit=9', 'Board sides', '3-6'],
  ]) {
    await visit(page, `/en/${address}`);
    await field(page, label).selectText();
    for (const key of typed) {
      await page.keyboard.press(key);
      await page.clock.runFor(800);
    }
    await expect(field(page, 'Start'), address).toHaveValue('5,5');
    await expect(page).toHaveURL(new RegExp(`=${typed}&start=5,5`));
  }
});

test('a double click zooms the map, and only a single one moves the start', async ({ page }) => {
  await page.clock.install();
  await visit(page, '/en/solve/?board=100x100');
  const map = page.locator('[data-detail]');
  await expect(map).toHaveAttribute('data-detail', 'path');
  await map.press('0');
  await expect(page.locator('[data-overview]')).toBeHidden();
  await page.clock.pauseAt(Date.now() + 60_000);
  await map.dblclick();
  await page.clock.runFor(1000);
  await expect(page.locator('[data-overview]')).toBeVisible();
  await expect(field(page, 'Start')).toHaveValue('1,1');
  await map.click();
  await page.clock.runFor(1000);
  await expect(field(page, 'Start')).not.toHaveValue('1,1');
});

test('after a click the keys still play, while a control reached by Tab keeps its own', async ({ page }) => {
  await visit(page, '/en/compare/?board=8x8');
  await unfold(page);
  for (const name of ['Rules', 'Reset']) {
    await button(page, name).click();
    await page.keyboard.press('Space');
    // Paused at step 0, there would be nothing to reset.
    await expect.poll(() => stepOf(page)).toBeGreaterThan(0);
    await button(page, 'Pause').click();
    await expect(button(page, 'Rules')).toHaveAttribute('aria-expanded', 'true');
  }
  await field(page, 'Examples').click();
  await page.keyboard.press('Escape');
  await field(page, 'Examples').selectOption('first');
  await page.keyboard.press('ArrowRight');
  await expectStep(page, 1);
  await page.keyboard.press('End');
  await expectStep(page, 57);

  await button(page, 'Plain DFS').click();
  for (const key of ['Tab', 'Space']) await page.keyboard.press(key);
  await expect(lane(page, 'right')).toBeVisible();
  for (const key of ['ArrowDown', 'ArrowDown']) await field(page, 'Examples').press(key);
  await expect(field(page, 'Examples')).toHaveValue('chess');
});

test('a click that comes before the scripts is not lost', async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await page.goto('/en/learn/the-puzzle/', { waitUntil: 'commit' });
  const game = page.locator('[data-play]');
  await expect(game).toHaveCSS('display', 'grid');
  await button(game, '6×6').click();
  release();
  await expect(button(game, '6×6')).toHaveAttribute('aria-pressed', 'true');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('a switch of language keeps the game and the exercise', async ({ page }) => {
    await visit(page, '/en/learn/the-puzzle/');
    const game = page.locator('[data-play]');
    await button(game, '6×6').tap();
    for (const square of [0, 8, 4]) await pick(game, { rows: 6, cols: 6 }, square);
    const sheet = page.locator('[data-exercise]').first();
    await another(sheet);
    await answerRightly(sheet);
    const seed = await sheet.getAttribute('data-seed');
    await expect(page.getByRole('link', { name: '中文' })).toBeInViewport({ ratio: 1 });

    await page.getByRole('link', { name: '中文' }).tap();
    await expect(button(game, '6×6')).toHaveAttribute('aria-pressed', 'true');
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
    await expect(game.locator('[data-number]')).toHaveCount(3);
    await expect(sheet).toHaveAttribute('data-seed', seed);
    await expectMark(sheet, 'right');

    await page.goBack();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await expect(game.locator('[data-number]')).toHaveCount(3);

    await page.reload();
    await expect(sheet).toHaveAttribute('data-seed', String(Number(seed) + 1));
  });

  test('a lesson’s bar leads to a section, which a switch of language, a reload and a return all find', async ({
    page,
  }) => {
    await page.clock.install();
    await visit(page, '/en/learn/fewest-exits-first/');
    const bar = page.locator('main > nav');
    const heading = page.locator('#the-race');
    const expectUnderBar = () =>
      expect.poll(async () => Math.abs((await heading.boundingBox()).y - 50)).toBeLessThan(12);

    await bar.getByText('Sections').tap();
    await bar.getByRole('link', { name: 'The race' }).tap();
    await expectUnderBar();
    await expect(bar.locator('summary')).toHaveText('The race');
    const { y, height } = await bar.boundingBox();
    expect(y + height).toBeLessThanOrEqual(44);

    await page.getByRole('link', { name: '中文' }).tap();
    await expect(bar.locator('summary')).toHaveText('两种搜索比一比');
    await expectUnderBar();
    await page.reload();
    await expectUnderBar();

    await expect(bar.locator('summary')).toHaveText('两种搜索比一比');
    await page.clock.fastForward(3000);
    await visit(page, '/en/learn/fewest-exits-first/');
    await page.getByRole('link', { name: 'Continue at “The race”' }).tap();
    await expectUnderBar();
  });

  test('words that scroll away to show their figure leave a way back', async ({ page }) => {
    // Places are measured, so no glide may be under way.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await visit(page, '/en/learn/backtracking/');
    const words = page.getByRole('link', { name: 'moves 1 to 8' });
    const back = button(page, 'Back to the text');
    await words.evaluate((link) => link.scrollIntoView({ block: 'end' }));
    await words.tap();
    await expect(page.locator('#figure-1 [data-move-tag]')).toHaveCount(8);

    const far = page.getByRole('link', { name: 'fills the board' });
    await far.evaluate((link) => link.scrollIntoView({ block: 'center' }));
    const { y } = await far.boundingBox();
    await far.tap();
    await expect(far).not.toBeInViewport();
    await back.tap();
    await expect.poll(async () => Math.abs((await far.boundingBox()).y - y)).toBeLessThan(2);
    await expect(back).toHaveCount(0);
  });

  test('the move order is dragged by a finger', async ({ page }) => {
    await visit(page, '/en/compare/');
    await button(page, 'Rules').tap();
    const screen = await page.context().newCDPSession(page);
    const centreOf = async (move) => {
      const { x, y, width, height } = await button(
        page,
        `Move ${move}, tried in place ${move}`,
      ).boundingBox();
      return [{ x: x + width / 2, y: y + height / 2 }];
    };
    const [from, ...way] = [await centreOf(1), await centreOf(2), await centreOf(4)];
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: from });
    for (const touchPoints of way)
      await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(page).toHaveURL(/order=23415678$/);
  });

  test('a chosen tour plays in view', async ({ page }) => {
    for (const [view, choice] of [
      ['gallery', 'Tour 2 of 304'],
      ['historic', 'Rudrata'],
    ]) {
      await visit(page, `/en/tours/?view=${view}`);
      await page.getByRole('radio', { name: choice }).tap();
      await expect(page.locator('.replay [data-surface]')).toBeInViewport({ ratio: 0.999 });
    }
  });
});

test('a reload opens the clinic at the next program, and remembers those solved', async ({ page }) => {
  await visit(page, '/en/learn/write-it-yourself/');
  const clinic = page.locator('[data-exercise=bugs]');
  const fault = await clinic.getAttribute('data-fault');
  await diagnose(clinic);
  await page.reload();
  await expect(clinic).toContainText(/program 2 of 8.*Solved: program 1/s);
  await expect(clinic).not.toHaveAttribute('data-fault', fault);
});

test('Escape in a field returns the run that the typing ended', async ({ page }) => {
  await visit(page, '/en/compare/?board=8x8&tour=2&step=500');
  await field(page, 'Board').fill('6x6');
  await expect(page).toHaveURL(/board=6x6$/);
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/board=8x8&tour=2&step=500$/);
});

test('a switch of language keeps what was set in a lesson’s figures', async ({ page }) => {
  await visit(page, '/en/learn/all-the-tours/');
  const gallery = page.locator('figure:has([data-gallery])');
  await button(gallery, 'Step').click();
  await page.locator('figure:has(cite) select').selectOption('rudrata');
  await page.getByRole('link', { name: '中文' }).click();
  await expect(gallery).toContainText(/第 2 条/);
  await expect(page.locator('figure:has(cite) select')).toHaveValue('rudrata');
});
