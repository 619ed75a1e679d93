import { readFileSync } from 'node:fs';
import { expectTally } from '../support/exercises.ts';
import { button, expect, test, visit } from '../support/page.ts';
import { staticHost } from '../support/static-host.js';

const backtracks = (page) => page.locator('[data-counter=backtracks]');

test('the home race runs by itself to its result, all in view, and leads into the course', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.clock.install();
  await visit(page, '/en/');
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await button(page, 'Pause').click();
  await button(page, 'Play').click();
  await expect(backtracks(page).first()).not.toHaveText('3,242,001');
  await page.clock.runFor(14_000);
  await expect(backtracks(page)).toHaveText(['3,242,001', '0']);
  await expect(page.getByText('3,242,001 backtracks against 0')).toBeInViewport({ ratio: 1 });
  await expect(page.getByText('Red is a backtrack')).toBeInViewport({ ratio: 1 });
  await page.clock.resume();
  await page.getByRole('link', { name: 'Start the course' }).click();
  await expect(page.getByText('Lesson 1')).toBeVisible();
});

test('a start that plain DFS cannot finish ends on an estimate, marked as one', async ({ page }) => {
  await visit(page, '/en/');
  await page.keyboard.press('Tab');
  await page.locator('[data-lane=left] .board').focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter'])
    await page.keyboard.press(key);
  await button(page, 'Skip to the result').click();
  await expect(page.getByText('From (5,1), we stopped plain DFS')).toBeVisible();
  await expect(page.locator('[data-lane=left]')).toContainText(/about 7\.6\s×\s10²⁰\s+backtracks, estimated/);
  await expect(page.getByRole('link', { name: 'Step through it' })).toHaveAttribute(
    'href',
    /board=8x8&start=5,1$/,
  );
});

test('a shared link has a title, a summary and a picture, before any script runs', async ({
  request,
  baseURL,
}) => {
  for (const [path, language] of [
    ['/', 'en'],
    ['/zh/', 'zh'],
    ['/en/learn/backtracking/', 'en'],
  ]) {
    const html = await (await request.get(path)).text();
    const tag = (name) => new RegExp(`property="og:${name}" content="([^"]+)"`).exec(html)?.[1];
    expect([tag('title'), tag('description')]).not.toContain(undefined);
    const picture = await request.get(new URL(tag('image'), baseURL + path).href);
    expect(picture.url()).toBe(`${baseURL}/preview-${language}.png`);
    const bytes = await picture.body();
    expect([bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([1200, 630]);
  }
});

test.describe('for a reader in Chinese who prefers no motion', () => {
  test.use({ locale: 'zh-CN', reducedMotion: 'reduce', colorScheme: 'dark' });

  test('the root opens in Chinese, shows the result at once, and remembers a change of theme', async ({
    page,
  }) => {
    await visit(page, '/');
    await expect(page).toHaveURL(/\/zh\/$/);
    await expect(backtracks(page)).toHaveText(['3,242,001', '0']);
    await expect(button(page, '再看一遍')).toBeVisible();
    await expect(page.getByText('红色表示回溯')).toBeVisible();
    await expect(page.locator('.knight').first()).toHaveCSS('transition-duration', '0s');

    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(22, 24, 29)');
    await button(page, '切换深浅色模式').click();
    await page.reload();
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(252, 250, 245)');
  });
});

test('on a phone the menu is one line, and leads to the charts; the footer leads to the other puzzles', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, '/en/');
  await expect(page.getByRole('link', { name: 'Sudoku' })).toHaveCount(1);
  const [header, footer] = [page.getByRole('banner'), page.getByRole('contentinfo')];
  expect((await header.boundingBox()).height).toBeLessThan(60);
  await header.getByRole('link', { name: 'Experiments' }).click();
  await expect(page.locator('[data-experiment=growth]')).toBeVisible();
  for (const [name, rule] of [
    ['Queens', /queen/i],
    ['Sudoku', /cell/i],
    ['Your own rule', /Your rule/],
  ]) {
    await footer.getByRole('link', { name }).click();
    await expect(page.locator('[data-lane]:visible').filter({ hasText: rule }).first()).toBeInViewport();
  }
  await expect(button(footer, 'Switch between light and dark')).toBeVisible();
});

test('an unknown address says so, in both languages', async ({ page }) => {
  expect((await page.goto('/en/learn/no-such-lesson/')).status()).toBe(404);
  await expect(page.getByRole('link')).toHaveText(['Go to the home page', '回到首页']);
});

for (const prefix of ['', '/en/courses/knight']) {
  test(`on a static host at ${prefix}/, an unknown address of any depth leads home`, async ({ page }) => {
    const host = await staticHost('build', prefix);
    for (const path of ['/nothing', '/zh/learn/no/such/lesson/', '/en//compare/x.html?board=5#a']) {
      expect((await page.goto(host.url + path)).status()).toBe(404);
      await expect(page.getByText('There is no page at this address.')).toBeVisible();
      await page.getByRole('link', { name: '回到首页' }).click();
      await expect(page).toHaveURL(`${host.url}/zh/`);
    }
    host.stop();
  });
}

test('the theme and the progress that a release stored are used', async ({ page }) => {
  const progress = JSON.parse(readFileSync('tests/data/progress-1.json', 'utf8'));
  await page.addInitScript((stored) => {
    localStorage.setItem('knights-tour-lab:theme', 'dark');
    localStorage.setItem('knights-tour-lab:progress', JSON.stringify(stored));
  }, progress);
  await visit(page, '/en/learn/fewest-exits-first/');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(22, 24, 29)');
  await expectTally(page.locator('[data-exercise=degrees]'), 2, 3);
});
