// The picture of a whole search, on runs that are explored to 10^8 steps. Its memory is the lane's, in engine.js.

import { quantile, ratio, yardstickMs } from './measure.js';
import { timeInPage, withPages } from './pages.js';

const RUNS = [
  ['`dfs` 8x8', 'compare/?board=8x8&start=1,2'],
  ['`dfs` 100x100', 'compare/?board=100x100'],
  ['30 queens', 'puzzles/?n=30'],
];
const DOUBLINGS = 23;

const showView = (view) => {
  const list = document.querySelector('option[value=whole]').parentElement;
  list.value = view;
  list.dispatchEvent(new Event('change', { bubbles: true }));
};

const zoomIn = () => {
  const { from, to } = document.querySelector('[data-whole]').dataset;
  window.before = `[data-from="${from}"][data-to="${to}"]`;
  const key = new KeyboardEvent('keydown', { key: '+', bubbles: true, cancelable: true });
  document.querySelector('[data-whole] [role=application]').dispatchEvent(key);
};

/** `data-sharp` is set once the canvas has been painted. */
const isSharp = () => document.querySelector(`[data-sharp=true]:not(${window.before ?? 'p'})`);

/** In Y, from the whole run down to a dozen steps, by halves. */
async function zoomTimes(page) {
  await page.getByRole('application').press('0');
  await page.locator('[data-sharp=true][data-from="0"]').waitFor();
  const [before, times] = [yardstickMs(), []];
  for (let doubling = 0; doubling < DOUBLINGS; doubling++)
    times.push(await timeInPage(page, zoomIn, isSharp));
  const y = (before + yardstickMs()) / 2;
  return times.map((ms) => ms / y);
}

async function longTasksWhileZooming(page) {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.evaluate(() => {
    window.tasks = [];
    new PerformanceObserver((list) =>
      window.tasks.push(...list.getEntries().map((task) => task.duration)),
    ).observe({ type: 'longtask' });
  });
  await page.mouse.move(500, 420);
  for (const direction of [1, -1, 1]) {
    for (let notch = 0; notch < 50; notch++) {
      await page.mouse.wheel(0, 70 * direction);
      await page.waitForTimeout(25);
    }
  }
  // A click flies to a bar.
  for (const y of [420, 400, 440]) {
    await page.mouse.click(500, y);
    await page.waitForTimeout(1200);
  }
  return page.evaluate(() => window.tasks);
}

async function* wholeSearch(open) {
  for (const [name, run] of RUNS) {
    // With no flight, a zoom's time is all work.
    const still = (page) => page.emulateMedia({ reducedMotion: 'reduce' });
    const page = await open(`${run}&show=left&limit=5e7&step=end`, still);
    await page.locator('[data-step^="999"][data-settled=true]').waitFor({ timeout: 120_000 });

    const whole = await ratio(async () => {
      await page.evaluate(`(${showView})('tree')`);
      await page.waitForTimeout(300);
      return timeInPage(page, showView, isSharp, 'whole');
    });
    yield { what: `The whole picture of ${name}`, value: whole, unit: 'Y', most: 1 };

    const passes = [];
    for (let pass = 0; pass < 3; pass++) passes.push(await zoomTimes(page));
    const medians = passes[0].map((_, i) =>
      quantile(
        passes.map((times) => times[i]),
        0.5,
      ),
    );
    const what = `The sharp picture after the slowest of ${DOUBLINGS} zooms into it`;
    yield { what, value: Math.max(...medians), unit: 'Y', most: 0.5 };

    const tasks = await longTasksWhileZooming(page);
    const longest = tasks.length ? ` (longest ${Math.max(...tasks)} ms)` : '';
    yield {
      what: `Main-thread tasks over 50 ms while zooming${longest}`,
      value: tasks.length,
      unit: 'tasks',
      most: 0,
    };
    await page.close();
  }
}

export const benchWhole = () => withPages([wholeSearch]);
