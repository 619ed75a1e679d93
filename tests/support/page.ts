import { test as base, expect } from '@playwright/test';
import { AS_OLD_BROWSER } from './old-browser.ts';

export { expect };

/**
 * A test that also fails on an uncaught error or a failed hydration in its page, on a request to another host or one that the content security policy blocks,
 * and on a reported failure that it has not taken out of `failures`. Its page has only Chrome 109's methods.
 */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  failures: async ({}, use) => use([]),
  page: async ({ page, failures }, use) => {
    const faults = [];
    await page.addInitScript(AS_OLD_BROWSER);
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('console', (message) => {
      const text = message.text();
      if (/hydrat|Content.Security.Policy/i.test(text)) faults.push(text);
      else if (message.type() === 'error' && /^\w*Error: /.test(text)) failures.push(text.split('\n')[0]);
    });
    page.on('request', (request) => {
      if (/^https?:\/\/(?!127\.0\.0\.1|localhost)/.test(request.url())) faults.push(request.url());
    });
    await use(page);
    expect([...faults, ...failures]).toEqual([]);
  },
});

/** Goes to a page and waits until its scripts have taken over. */
/** They wake as the reader nears them, and a test looks at them from afar. */
export async function wakeFigures(page) {
  await page.locator('[data-hydrated]').waitFor();
  await page
    .locator('[data-asleep]')
    .evaluateAll((all) => all.forEach((one) => one.dispatchEvent(new Event('focusin'))));
}

export async function visit(page, address) {
  await page.goto(address);
  await wakeFigures(page);
}

export const lane = (within, side) => within.locator(`[data-lane=${side}]`);

export const counter = (within, side, name) => lane(within, side).locator(`[data-counter=${name}]`);

export async function expectCounters(within, side, counters) {
  for (const [name, value] of Object.entries(counters)) {
    await expect(counter(within, side, name)).toHaveAttribute('data-value', String(value));
  }
}

export const expectStep = (within, step) =>
  expect(within.locator('[data-step][data-settled=true]')).toHaveAttribute('data-step', String(step));

export const stepOf = async (within) => Number(await within.locator('[data-step]').getAttribute('data-step'));

export const button = (within, name) => within.getByRole('button', { name, exact: true });

/** Opens the controls that a figure, or the compare or puzzles page, keeps folded away. */
export async function unfold(figure) {
  await figure.getByRole('button', { name: /^(More controls|更多控制)$/ }).click();
  return figure;
}

/** Opens an inspector on the compare or puzzles page. */
export const lookInside = (page, label) => page.getByLabel('Look inside').selectOption({ label });

export async function enter(within, label, text) {
  await within.getByLabel(label, { exact: true }).fill(text);
  await within.getByLabel(label, { exact: true }).press('Enter');
}

/** The check page's one box, whether it is plain or the editor. */
export const workBox = (page) => page.getByRole('textbox', { name: /what it printed$|它的输出$/ });

export const overflowOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** All that a locator matches, so that a loop over them cannot pass by being empty. */
export async function exactly(count, locator) {
  await expect(locator).toHaveCount(count);
  return locator.all();
}

/** After two frames, the page's observers have reported and its effects have run. */
export const afterFrames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Expects that just one failure was reported, with this cause. */
export async function expectFailure(failures, cause) {
  await expect.poll(() => failures).toEqual([expect.stringContaining(cause)]);
  failures.length = 0;
}

/** In pixels on the screen, among the presented drawings. */
export const smallestTextOnPictures = (page) =>
  page.locator('[data-presenting] svg text').evaluateAll((all) => {
    const shown = all.filter((text) => text.getBoundingClientRect().width > 0);
    const sizes = shown.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a);
    return sizes.length > 0 ? Math.min(...sizes) : 0;
  });
