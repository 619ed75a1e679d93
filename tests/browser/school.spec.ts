// Old browsers, browsers inside apps, and plain hosts.

import { readdirSync, readFileSync } from 'node:fs';
import { button, expect, expectStep, test, unfold, visit } from '../support/page.ts';

test('the tests run without the newer methods, in the page and in its workers', async ({ page }) => {
  const started = page.waitForEvent('worker');
  await visit(page, '/en/compare/?step=30000&board=8');
  await expectStep(page, 30_000);
  for (const place of [page, await started]) expect(await place.evaluate(() => 'toSorted' in [])).toBe(false);
});

test('the style sheet uses nothing that Chrome 109 drops', () => {
  const sheets = readdirSync('build/app/immutable/assets').filter((name) => name.endsWith('.css'));
  const css = sheets.map((name) => readFileSync(`build/app/immutable/assets/${name}`, 'utf8')).join('');
  expect(css).toContain('--paper');
  expect(css.match(/color-mix\(|light-dark\(|oklch\(|subgrid|@scope|@starting-style|&/g)).toBeNull();
});

test('a script that is put into a page does not run', async ({ context }) => {
  // Not the fixture's page, which fails on the report of what was blocked.
  const page = await context.newPage();
  await visit(page, '/en/');
  const ran = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    return 'ran' in window;
  });
  expect(ran).toBe(false);
});

test('with no clipboard API, Copy selects its text, inside a dialog too', async ({ page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    // As older Safari does.
    document.execCommand = () => !!(window.copied = String(getSelection()));
  });
  await visit(page, '/en/compare/?step=3');
  await unfold(page);
  await button(page, 'Share or export').click();
  await button(page, 'Copy link').click();
  await expect(button(page, 'Copied')).toBeFocused();
  expect(await page.evaluate(() => window.copied)).toMatch(/compare\/\?step=3$/);
});

test.describe('inside WeChat', () => {
  test.use({
    userAgent: 'Mozilla/5.0 (iPhone) Mobile/15E148 MicroMessenger/8.0',
    viewport: { width: 360, height: 740 },
  });

  test('a picture or a text is shown, to keep by hand', async ({ page }) => {
    await visit(page, '/zh/solve/?board=3x4');
    await button(page, 'PNG').click();
    await expect(page.getByRole('dialog').getByRole('img')).toHaveAttribute('src', /^data:image\/png/);
    await expect(page.getByRole('dialog')).toContainText('长按图片');
    await button(page, '关闭').click();
    await button(page, 'CSV').click();
    await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(/^1,\d+,\d+,\d+\n/);
  });
});

test('no file of the site has a name that GitHub Pages drops', () => {
  const names = readdirSync('build', { recursive: true });
  expect(names).toContain('index.html');
  expect(names.filter((name) => /(^|[\\/])[_.]/.test(name))).toEqual([]);
});
