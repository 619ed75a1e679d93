import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { search } from '../../dist/lib/index.js';
import { answerRightly, another, expectMark } from '../support/exercises.ts';
import { button, expect, overflowOf, test, visit } from '../support/page.ts';

async function saved(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test('a dark phone saves the report’s figures in black on white, in its language and at print size', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await visit(page, '/zh/learn/write-the-report/');
  expect(await overflowOf(page)).toBe(0);

  const chart = page.locator('[data-report=explicit]');
  const svgOf = async () => (await saved(page, button(chart, '保存 SVG'))).bytes.toString();
  const svg = await svgOf();
  expect(svg).toMatch(/入栈.*s\[\].*出栈/s);
  expect(new Set(svg.match(/rgb\(.*?\)/g))).toEqual(new Set(['rgb(0, 0, 0)', 'rgb(255, 255, 255)']));
  await button(chart, '朴素深搜').click();
  expect(await svgOf()).not.toContain('s[]');

  const counts = page.locator('[data-report=counts]');
  const { name, bytes } = await saved(page, button(counts, '保存 PNG'));
  expect(name).toBe('knights-tour-counts.png');
  expect(bytes.readUInt32BE(16)).toBeGreaterThanOrEqual(1799);
  await expect(counts.locator('[data-count]')).toHaveText(
    [5, 6, 7, 8].flatMap((side) =>
      ['dfs', 'warnsdorff'].map((strategy) =>
        search({ rows: side, cols: side, strategy }).placements.toLocaleString('en'),
      ),
    ),
  );
});

const SAVED_WORK = 'tests/data/saved-work-1.txt';
const openSaved = (page, file) => page.locator('[data-transfer] input').setInputFiles(file);

test('work from a file outlasts a reset, is saved again, and goes into the Word outline', async ({
  page,
}) => {
  await visit(page, '/en/learn/');
  const transfer = page.locator('[data-transfer]');
  await openSaved(page, {
    name: 'x',
    mimeType: 'text/plain',
    buffer: readFileSync(SAVED_WORK).subarray(0, 600),
  });
  await expect(transfer).toContainText('The end of this file is missing');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await openSaved(page, SAVED_WORK);
  await expect(transfer).toContainText(
    'Taken in: your progress; stage 2 in C; 1 program for the check page.',
  );
  await expect(page.locator('[data-done=the-puzzle]')).toBeVisible();
  await openSaved(page, SAVED_WORK);
  await expect(transfer).toContainText('nothing new');
  await button(page, 'Reset progress').click();
  await button(page, 'Yes, reset').click();
  const { parts } = JSON.parse((await saved(page, button(page, 'Save progress and code'))).bytes);
  const { drafts, programs } = JSON.parse(readFileSync(SAVED_WORK)).parts;
  expect(parts).toMatchObject({ drafts, programs });

  await visit(page, '/zh/learn/write-the-report/');
  await page.locator('[data-report=parts]').getByLabel('放进提纲').check();
  await expect(page.locator('[data-outline]')).toContainText('第 2 阶段通过的 C 程序');
  const files = unzipSync((await saved(page, button(page, '下载报告提纲（Word）'))).bytes);
  expect(Object.keys(files).filter((name) => name.endsWith('.png'))).toHaveLength(1);
  expect(strFromU8(files['word/document.xml'])).toMatch(
    /"Heading1".*摘要.*概要设计.*程序模块结构图.*No solution.*"preserve"> {4}go_on\(a &amp; b\);/s,
  );
});

test('a file that cannot be stored is taken in, with a warning', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await visit(page, '/en/learn/');
  await openSaved(page, SAVED_WORK);
  await expect(page.locator('[data-transfer]')).toContainText(/Taken in.*lasts only until a reload/s);
});

test('lesson 1 asks and marks its exercise without a later lesson’s words', async ({ page }) => {
  await visit(page, '/en/learn/the-puzzle/');
  const untaught = /s\[|\bexits?\b|placement|Warnsdorff|DFS/i;
  const sheet = page.locator('[data-exercise]');
  await button(sheet, 'Check').click();
  await expectMark(sheet, 'wrong');
  expect(await sheet.ariaSnapshot()).not.toMatch(untaught);
  await another(sheet);
  await answerRightly(sheet);
  await expectMark(sheet, 'right');
  const game = page.locator('[data-play]');
  await game.locator('[data-surface]').click({ force: true });
  await button(game, 'Hint').click();
  await expect(game).toContainText('in reach');
  expect(await page.locator('article').ariaSnapshot()).not.toMatch(untaught);
});
