import { ratio } from './measure.js';
import { timeInPage, withPages } from './pages.js';

const VIEWS = ['whole', 'code', 'stack', 'tree', 'heat', 'fatal'];

const isShown = (selector) => document.querySelector(selector);

async function* yardstickRun(open) {
  const chooseAndFinish = () => {
    const list = document.querySelector('option[value=tutorial]').parentElement;
    list.value = 'tutorial';
    list.dispatchEvent(new Event('change', { bubbles: true }));
    window.dispatchEvent(new KeyboardEvent('keydown', { key: 'End' }));
  };
  const value = await ratio(async () => {
    const page = await open('compare/?view=tree&step=end');
    await page.locator('[data-value="41"]').waitFor();
    const ms = await timeInPage(page, chooseAndFinish, isShown, '[data-value="8250733"]');
    await page.close();
    return ms;
  });
  yield {
    what: 'The yardstick’s case in Chromium, with checkpoints and the tree',
    value,
    unit: 'Y',
    most: 3,
  };
}

async function* longTasks(open) {
  for (const board of ['8x8&start=1,2', '100x100']) {
    const tasks = [];
    for (const view of ['', ...VIEWS]) {
      const page = await open(`compare/?board=${board}&limit=1e12&step=5000${view && `&view=${view}`}`);
      await page.locator('[data-step="5000"]').waitFor();
      await page.waitForTimeout(1000);
      await page.evaluate(() => {
        window.tasks = [];
        new PerformanceObserver((list) =>
          window.tasks.push(...list.getEntries().map((task) => task.duration)),
        ).observe({
          type: 'longtask',
        });
      });
      // Keys, because a locator's own work in the page would be counted.
      await page.keyboard.press('Space');
      for (let speed = 0; speed < 10; speed++) {
        await page.waitForTimeout(speed === 9 ? 1500 : 300);
        await page.keyboard.press('+');
      }
      tasks.push(...(await page.evaluate(() => window.tasks)));
      await page.close();
    }
    const what = `Main-thread tasks over 50 ms on ${board.split('&')[0]}, through the speeds and views`;
    yield {
      what: tasks.length ? `${what} (longest ${Math.max(...tasks)} ms)` : what,
      value: tasks.length,
      unit: 'tasks',
      most: 0,
    };
  }
}

async function* recomputation(open) {
  const recompute = () => document.querySelector('[data-recompute]').click();
  const measure = async () => {
    const page = await open('experiments/');
    await page.locator('[data-chart=drawn]').waitFor();
    const ms = await timeInPage(
      page,
      recompute,
      isShown,
      '[data-experiment][data-status=done][data-fresh=true]',
    );
    await page.close();
    return ms;
  };
  const value = await ratio(measure, { rounds: 1 });
  yield { what: 'The default Growth chart, recomputed from nothing', value, unit: 'Y', most: 30 };
}

async function* ruleTrial(open) {
  const press = () => document.querySelector('[data-opens=trial]').click();
  const value = await ratio(async () => {
    const page = await open(`compare/?left=custom&score=${encodeURIComponent('exits * 10 + edge')}`);
    await page.getByRole('button', { name: 'Rules', exact: true }).click();
    await page.locator('[data-opens=trial]').waitFor();
    const ms = await timeInPage(page, press, isShown, '[data-trial=done]');
    await page.close();
    return ms;
  });
  yield {
    what: '“How good is it?” for exits * 10 + edge, its worker’s start included',
    value,
    unit: 'Y',
    most: 5,
  };
}

/** Total blocking time: the part of each main-thread task that is over 50 ms. */
async function* lessonLoad(open) {
  const slowDown = async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.addInitScript(() => {
      window.blocked = 0;
      new PerformanceObserver((list) => {
        for (const { duration } of list.getEntries()) window.blocked += duration - 50;
      }).observe({ type: 'longtask', buffered: true });
    });
  };
  const value = await ratio(async () => {
    const page = await open('learn/fewest-exits-first/', slowDown);
    await page.waitForTimeout(3000);
    const ms = await page.evaluate(() => window.blocked);
    await page.close();
    return ms;
  });
  yield {
    what: 'Loading lesson 4 blocks the main thread, with the processor slowed four times',
    value,
    unit: 'Y',
    most: 3,
  };
}

export const benchBrowser = () => withPages([lessonLoad, yardstickRun, longTasks, recomputation, ruleTrial]);
