import { readFileSync } from 'node:fs';
import { violations } from '../support/axe.ts';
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
import { cellsOf, lines, tourOf } from '../support/printers.ts';

const RIGHT = '1 4 7 10\n12 9 2 5\n3 6 11 8\n';
const verdict = (page, name) => page.locator(`[data-verdict=${name}]:visible`);
const printed = (tour) => lines(cellsOf(tour), (row) => row.join(' '));
const file = (name, text, encoding = 'utf8') => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text, encoding),
});

test('pasted output gets a verdict, a replay and a diagnosis', async ({ page }) => {
  await visit(page, '/en/check/');
  await button(page, 'A right one').click();
  await expect(verdict(page, 'open')).toContainText('5×5 from (1,1)');
  await expectStep(page, 25);
  await page.getByText('Where does it differ').click();
  await expect(page.locator('[data-origin]')).toContainText(/plain DFS in order 12345678.*41 placements/);
  await page.locator('[data-difference]').scrollIntoViewIfNeeded();
  await expect(page.locator('[data-difference]')).toContainText(/Move 7 .*s = \[3, 2, –, –, –, 1, 2, 2\]/);
  await page.locator('[data-difference] select').selectOption('dfs');
  await expect(page.locator('[data-difference]')).toContainText('Every move agrees');

  const box = page.getByLabel('What your program printed');
  await box.fill(`${RIGHT}\nAgain:\n1 4 7 10\n12 9 2 5\n3 6 8 11`);
  await expect(verdict(page, 'invalid')).toContainText(/Line 8: move 8 .*Likely cause/);
  await expect(page.locator('.faulty')).toHaveText('8 3 6 8 11');
  await expect(page.locator('mark')).toHaveText('8');
  await expect(page.locator('[data-mark=fault]')).toHaveAttribute('d', /^M200 200/);
  await expectStep(page, 7);
  expect(await violations(page)).toEqual([]);
  await page.getByLabel('2 paths were found').selectOption('1. 3×4 Open tour');
  await expect(verdict(page, 'open')).toBeVisible();

  await box.fill(printed(tourOf(5, 5)).replace('25', '0'));
  await expect(verdict(page, 'ambiguous')).toBeVisible();
  await expect(verdict(page, 'incomplete')).toBeVisible();
  await page.getByLabel('Reading 2').check();
  await expect(verdict(page, 'invalid')).toBeVisible();

  await box.fill('Segmentation fault');
  await expect(verdict(page, 'none')).toContainText('Looked for');
});

test('files get a row each and a safe CSV, and a huge board is not replayed', async ({ page }) => {
  const large = tourOf(200, 200);
  const path = large.path.with(30_000, large.path[30_001]).with(30_001, large.path[30_000]);
  await visit(page, '/en/check/');
  await page
    .locator('input[type=file]')
    .setInputFiles([
      file('=1+1<b>.txt', `\uFEFF结果\r\n${RIGHT}`, 'utf16le'),
      file('large.txt', printed(large)),
      file('faulty.txt', printed({ ...large, path })),
    ]);
  await expect(page.locator('tbody tr')).toHaveText([/=1\+1<b>.txt\s*Pass/, /Pass/, /Fail.*move 30,001/]);
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Download CSV').click()]);
  expect(readFileSync(await saved.path(), 'utf8').split('\n')[1]).toBe(
    "'=1+1<b>.txt,pass,1,open,3,4,1,1,12,,,,,",
  );
  await button(page, 'large.txt').click();
  await expect(page.locator('canvas').first()).toBeVisible();
  await button(page, 'faulty.txt').click();
  await expect(page.locator('mark')).toHaveText('30001');
  await expect(page.locator('[data-labels] text')).toHaveCount(144);

  // Dropped this time: a file past the limit, and one after it.
  await page.evaluate((right) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(65 * 2 ** 20)], 'endless.txt'));
    dataTransfer.items.add(new File([right], 'next.txt'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, RIGHT);
  await expect(page.locator('tbody tr')).toHaveText([/Unread.*64 MB/, /Pass/]);
});

test('a check can be cancelled, and survives a worker that dies', async ({ page, failures }) => {
  // The first worker never answers, and the second fails.
  await page.addInitScript(() => {
    const scripts = ['', 'noSuchFunction()'];
    window.Worker = class extends Worker {
      constructor(address, options) {
        const script = scripts.shift();
        super(script === undefined ? address : URL.createObjectURL(new Blob([script])), options);
      }
    };
  });
  await visit(page, '/en/check/');
  const started = page.waitForEvent('worker');
  await button(page, 'A wrong one').click();
  await Promise.all([(await started).waitForEvent('close'), button(page, 'Cancel').click()]);
  await button(page, 'Start again').click();
  await expect(verdict(page, 'unread')).toContainText('says nothing about your program');
  await page.getByRole('alert').getByRole('button').click();
  await expect(verdict(page, 'invalid')).toContainText('move 13');
  await expectFailure(failures, 'noSuchFunction');
});

test('on a phone, in Chinese, a table of moves is judged', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, '/zh/check/');
  await button(page, '有错的').click();
  await expect(verdict(page, 'invalid')).toBeVisible();
  expect(await overflowOf(page)).toBe(0);

  await button(page, '是错了，还是慢？').click();
  await button(page, '填入示例').click();
  await expect(verdict(page, 'legal')).toContainText(/43218765.*8,250,733/);
  await enter(page, '棋盘', '5x5');
  await enter(page, '起点', '1,2');
  await expect(verdict(page, 'impossible')).toContainText('巡游不存在');
  await page.getByLabel('你的两个走法数组').fill('{2, 1, -1, -2, -2, -1, 1, 2}, {1, 2, 2, 1, -1, -2, -2, 1}');
  await expect(verdict(page, 'illegal')).toContainText('第 8 项 (2, 1) 与第 1 项重复');
  expect(await overflowOf(page)).toBe(0);
});
