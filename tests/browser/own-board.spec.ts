import { readFile } from 'node:fs/promises';
import { violations } from '../support/axe.ts';
import { button, enter, expect, expectStep, lane, overflowOf, test, unfold, visit } from '../support/page.ts';
import { tourFault } from '../support/validator.ts';

const verdictIn = (within) => within.locator('[data-lab] [data-verdict]');
const holesField = (page) => page.getByLabel('Holes', { exact: true });

/** Gives the middle of any square of the first board within, which is `side` squares wide and high. */
async function pointsOn(within, side) {
  const surface = within.locator('[data-surface]').first();
  await surface.scrollIntoViewIfNeeded();
  const { x, y, width } = await surface.boundingBox();
  return (row, column) => [x + ((column - 0.5) * width) / side, y + ((row - 0.5) * width) / side];
}

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await file.path(), 'utf8');
}

test('a board is drawn by click, drag and keys, and the searches then run on it', async ({ page }) => {
  await visit(page, '/en/compare/?board=6x6&step=9');
  await button(page, 'Rules').click();
  await button(page, 'Remove squares').click();
  await expect(verdictIn(page)).toHaveText('A tour exists from (1,1).');
  const at = await pointsOn(page.locator('[data-lab]'), 6);

  await page.mouse.move(...at(3, 2));
  await page.mouse.down();
  await page.mouse.move(...at(3, 5));
  await expect(page.locator('[data-lab] [data-holes]')).toHaveAttribute('data-holes', '4');
  await expect(page.locator('[data-lab] [data-number]')).toHaveCount(0);
  await expect(verdictIn(page)).toBeHidden();
  await page.mouse.up();
  await expect(holesField(page)).toHaveValue('3,2 3,3 3,4 3,5');
  await page.mouse.click(...at(3, 3));
  await expect(holesField(page)).toHaveValue('3,2 3,4 3,5');
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expect(holesField(page)).toHaveValue('');
  await expect(page).toHaveURL(/\?board=6x6&step=9$/);

  await button(page, 'Play by hand').focus();
  for (const key of ['Tab', 'Space']) await page.keyboard.press(key);
  await expect(page.getByText('That removed the start, so the knight moved to (1,2).')).toBeVisible();
  await expect(page.getByRole('gridcell', { name: '(1,1) hole' })).toBeAttached();
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(verdictIn(page)).toHaveAttribute('data-verdict', 'colours');
  await expect(page.locator('[data-tally]')).toHaveText(['16 white', '18 black']);
  await expect(page.locator('[data-drawing] [data-stone=white]')).toHaveCount(16);
  await page.keyboard.press('Enter');

  await button(page, 'Move the start').click();
  await page.mouse.click(...at(2, 2));
  await expect(page.getByText('but the knight starts on white')).toBeVisible();
  await expect(button(page, 'Start on (1,2)')).toBeVisible();
  expect(await violations(page, {}, '[data-lab]')).toEqual([]);
  await button(page, 'Start on (1,2)').click();
  await expect(page.locator('[data-lab] [data-number]')).toHaveCount(35);

  await button(page, 'Back to the searches').click();
  await expect(button(page, 'Remove squares')).toBeFocused();
  await expect(page).toHaveURL(/\?board=6x6&holes=1,1&start=1,2$/);
  await expectStep(page, 0);
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'exists');
  await page.getByLabel('Show which starts work').check();
  await expect(lane(page, 'left').locator('[data-mark=barred]')).toHaveAttribute('d', /^(M[^M]+){17}$/);
});

test('a search that is stuck on a board with no tour is offered none', async ({ page }) => {
  await visit(page, '/en/compare/?board=8x8&holes=1,8+8,1&right=greedy&show=right&step=end');
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'colours');
  await expect(page.locator('[data-outcome=stuck]')).toBeVisible();
  await expect(page.getByText('A tour exists')).toHaveCount(0);
});

test('a board too large to decide, and a link too long for a QR code, say so', async ({ page }) => {
  const holes = Array.from({ length: 520 }, (_, i) => [10 + Math.floor(i / 26), 10 + (i % 26)]).join('+');
  await visit(page, `/en/compare/?board=40x40&holes=${holes}`);
  await expect(page.locator('[data-verdict=undecided]')).toContainText('only up to 30×30');
  await button(await unfold(page), 'Share or export').click();
  await expect(page.getByText('too long for a QR code')).toBeVisible();
  expect(await page.getByLabel('Link to step 0').inputValue()).toContain(holes);
  await page.keyboard.press('Escape');
  await button(page, 'Rules').click();
  await button(page, 'Remove squares').click();
  await expect(page.getByText('too large to draw on')).toBeVisible();
});

test('the solve page saves a board with holes, and lets it be played', async ({ page }) => {
  await visit(page, '/en/solve/?board=5x5&holes=3,3');
  await expect(verdictIn(page)).toHaveAttribute('data-verdict', 'exists');
  const rows = (await downloaded(page, 'CSV')).trim().split('\n');
  const grid = rows.map((row) => row.split(',').map(Number));
  expect(tourFault(grid, { rows: 5, cols: 5, start: [1, 1], holes: [[3, 3]] })).toBeNull();
  expect(await downloaded(page, 'SVG')).toMatch(/d="M200 200h100v100h-100z" fill="url\(#/);
  await enter(page, 'Board', '31');
  await expect(page.getByRole('alert')).toContainText('up to 30x30');
  await page.keyboard.press('Escape');

  await enter(page, 'Holes', '1,2');
  await button(page, 'Play by hand').click();
  await expect(page).toHaveURL(/holes=1,2&view=play$/);
  await expect(page.getByText('1 of 24 squares.')).toBeVisible();
  await button(page, 'Hint').click();
  await expect(page.getByText(/No path from this start can be finished.*13 of the colour/)).toBeVisible();

  await enter(page, 'Start', '1,1');
  await button(page, 'Remove squares').click();
  await page.getByLabel('Shapes').selectOption('A cross');
  await button(page, 'Play by hand').click();
  await button(page, 'Let the computer go on from here').click();
  await expect(page.locator('[data-play=tour] .computer [data-number]')).toHaveCount(20);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a sideways drag draws, an upward one scrolls, and the exercise is marked', async ({ page }) => {
    await visit(page, '/en/learn/beyond-search/');
    await page.getByText('Remove squares, or choose a shape.').scrollIntoViewIfNeeded();
    await expect(verdictIn(page)).toHaveAttribute('data-verdict', 'exists');
    const at = await pointsOn(page.locator('[data-lab]'), 6);
    const screen = await page.context().newCDPSession(page);
    async function swipe(...points) {
      for (const [i, [x, y]] of points.entries())
        await screen.send('Input.dispatchTouchEvent', {
          type: i ? 'touchMove' : 'touchStart',
          touchPoints: [{ x, y }],
        });
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    const link = page.getByRole('link', { name: 'Watch the searches on this board' });
    const drawn = /holes=1,1\+1,6\+3,2\+3,3\+4,3\+6,1\+6,6(&|$)/;
    await swipe(at(3, 2), at(3, 3), at(4, 3));
    await expect(link).toHaveAttribute('href', drawn);
    const scrolled = await page.evaluate(() => scrollY);
    await swipe(at(5, 5), at(4, 5), at(3, 5), at(3, 5));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
    await expect(link).toHaveAttribute('href', drawn);
    expect(await overflowOf(page)).toBe(0);

    const sheet = page.locator('[data-holes-exercise]');
    const remove = async (row, column) => {
      const { width } = await sheet.locator('[data-surface]').boundingBox();
      const position = { x: ((column - 0.5) * width) / 5, y: ((row - 0.5) * width) / 5 };
      await sheet.locator('[data-surface]').click({ position });
    };
    await sheet.scrollIntoViewIfNeeded();
    await button(sheet, 'Check').click();
    await expect(sheet).toContainText('Remove exactly 1 square first.');
    await remove(3, 2);
    await button(sheet, 'Check').click();
    await expect(sheet.locator('[data-mark=wrong]')).toContainText('differ by 2');
    await remove(3, 2);
    await remove(5, 5);
    await button(sheet, 'Check').click();
    await expect(sheet.locator('[data-mark=right]')).toBeVisible();
    expect(await violations(page, {}, '[data-holes-exercise]')).toEqual([]);
    await page.reload();
    await expect(sheet).toHaveAttribute('data-holes-exercise', '1');
    await expect(sheet.locator('[data-tried="2"]')).toHaveAttribute('data-right', '1');
  });
});
