import { chromium } from '@playwright/test';
import { CHROMIUM, CHROMIUM_REMEDY, chromiumOptions } from '../support/browsers.js';
import { serveSite } from '../support/site-server.js';
import { requireProgram } from '../support/tools.js';

/** Gives each of `parts` a way to open a page of the built site in Chromium, and yields their rows. */
export async function* withPages(parts) {
  if (!requireProgram(CHROMIUM, { skipped: 'the browser benchmarks', remedy: CHROMIUM_REMEDY })) return;
  const [site, browser] = await Promise.all([serveSite(), chromium.launch(chromiumOptions())]);
  const open = async (path, prepare) => {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });
    await prepare?.(page);
    await page.goto(`${site.url}/en/${path}`);
    await page.locator('[data-hydrated]').waitFor();
    return page;
  };
  try {
    for (const part of parts) yield* part(open);
  } finally {
    await browser.close();
    site.stop();
  }
}

/** Milliseconds inside the page, from the start of `act` until `isDone`. Both run there, and are given `value`. */
export const timeInPage = (page, act, isDone, value) =>
  page.evaluate(`new Promise((resolve) => {
    const [began, value] = [performance.now(), ${JSON.stringify(value)}];
    const observer = new MutationObserver(() => {
      if (!(${isDone})(value)) return;
      observer.disconnect();
      resolve(performance.now() - began);
    });
    observer.observe(document.body, { subtree: true, attributes: true, childList: true, characterData: true });
    (${act})(value);
  })`);
