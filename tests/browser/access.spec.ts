// Every page of the build, so that a new one cannot be forgotten: in English on a laptop in the light theme,
// and in Chinese on a phone in the dark one.

import { readdirSync } from 'node:fs';
import { violations } from '../support/axe.ts';
import { button, expect, lookInside, overflowOf, test, visit } from '../support/page.ts';

const PAGES = readdirSync('build/en', { recursive: true })
  .filter((file) => file.endsWith('index.html'))
  .map((file) => file.replaceAll('\\', '/').replace('index.html', ''));

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

async function expectAccessibleInBothThemes(page) {
  await page.emulateMedia({ colorScheme: 'light' });
  expect(await violations(page, { runOnly: WCAG })).toEqual([]);
  // A theme changes nothing but colours.
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await violations(page, { runOnly: ['color-contrast', 'link-in-text-block'] })).toEqual([]);
}

test.use({ reducedMotion: 'reduce' });

for (const path of PAGES) {
  test(`/${path} has no violation and no sideways scroll`, async ({ page }) => {
    await visit(page, `/en/${path}`);
    expect(await violations(page, { runOnly: WCAG })).toEqual([]);
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize({ width: 360, height: 740 });
    // A chart takes a frame to follow its box.
    await expect.poll(() => overflowOf(page)).toBe(0);
    await visit(page, `/zh/${path}`);
    expect(await overflowOf(page)).toBe(0);
    expect(await violations(page, { runOnly: WCAG })).toEqual([]);
  });
}

test('so has the compare page in mid-run, with its rules and each view open', async ({ page }) => {
  await visit(page, '/en/compare/?board=6x6&start=3,4&step=40');
  await button(page, 'Rules').click();
  for (const view of ['Code', 'Stack', 'Search tree', 'Where the time goes', 'The fatal move']) {
    await lookInside(page, view);
    await page.locator('[data-view] > header + *').first().waitFor();
    await expectAccessibleInBothThemes(page);
  }
});

test('with forced colours, the next move and a backtrack still stand out', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await visit(page, '/en/compare/?step=24');
  const fill = (status) =>
    page
      .locator(`[data-status=${status}] .box`)
      .first()
      .evaluate((box) => getComputedStyle(box).backgroundColor);
  await expect(page.locator('[data-retreat] .cross')).toHaveCSS('stroke', 'rgb(0, 0, 0)');
  expect(await fill('next')).toBe('rgb(0, 0, 0)');
  expect(await fill('tried')).toBe('rgb(255, 255, 255)');
});
