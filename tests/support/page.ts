import { test as base, expect } from '@playwright/test';

export { expect };

/** A test that also fails on any uncaught error or failed hydration in its page, and on any request to another host. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = [];
    // A test that kills a worker on purpose calls noSuchFunction.
    page.on('pageerror', ({ message }) => message.includes('noSuchFunction') || faults.push(message));
    page.on('console', (message) => /hydrat/i.test(message.text()) && faults.push(message.text()));
    page.on('request', (request) => {
      if (/^https?:\/\/(?!127\.0\.0\.1|localhost)/.test(request.url())) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Goes to a page and waits until its scripts have taken over. */
export async function visit(page, address) {
  await page.goto(address);
  await page.locator('[data-hydrated]').waitFor();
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

export async function enter(within, label, text) {
  await within.getByLabel(label, { exact: true }).fill(text);
  await within.getByLabel(label, { exact: true }).press('Enter');
}

export const overflowOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
