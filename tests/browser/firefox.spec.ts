// The main paths once more, in Firefox.

import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { firefox } from '@playwright/test';
import { button, enter, expect, expectCounters, expectStep, test, unfold, visit } from '../support/page.ts';
import { requireProgram } from '../support/tools.js';

test('compare, present, a lesson and the single file work in Firefox', async ({ baseURL }) => {
  const executablePath = requireProgram([process.env.FIREFOX_PATH ?? 'firefox-esr', 'firefox'], {
    skipped: 'the Firefox test',
    remedy: 'Install Firefox (apt install firefox-esr), or set FIREFOX_PATH.',
  });
  test.skip(!executablePath);
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath, args: [] });
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'allow' });
  try {
    await visit(page, `${baseURL}/en/compare/?view=tree`);
    await unfold(page);
    await enter(page, 'Board', '6');
    await button(page, 'Jump to the end').click();
    await expectCounters(page, 'left', { placements: 5422, backtracks: 5386, checks: 43_230 });
    await expect(page.locator('[data-node=dead]').first()).toBeVisible();
    await button(page, 'Present').click();
    await page.keyboard.press('PageUp');
    await expectStep(page, 10_807);

    await visit(page, `${baseURL}/zh/learn/fewest-exits-first/`);
    await page.locator('figure:has([data-chart])').scrollIntoViewIfNeeded();
    await expect(page.locator('[data-chart=drawn]')).toBeVisible();

    await visit(page, `${pathToFileURL(resolve('build/knights-tour-lab.html'))}#/en/compare/?step=end`);
    await expectCounters(page, 'left', { placements: 41 });
  } finally {
    await browser.close();
  }
});
