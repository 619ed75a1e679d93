import { readFile } from 'node:fs/promises';
import { search } from '../../dist/lib/index.js';
import { violations } from '../support/axe.ts';
import {
  button,
  enter,
  expect,
  expectCounters,
  expectFailure,
  overflowOf,
  test,
  visit,
} from '../support/page.ts';

const lab = (page) => page.locator('[data-experiment]');
const expectStatus = (page, status) => expect(lab(page)).toHaveAttribute('data-status', status);
const reading = (page) => page.locator('[data-reading]');

async function save(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path());
}

/** Counts the page's workers as they start. */
function watchWorkers(page) {
  const started = [];
  page.on('worker', (worker) => started.push(worker));
  return started;
}

test('the default chart needs no worker, equals search, exports, and opens its runs', async ({ page }) => {
  const workers = watchWorkers(page);
  await visit(page, '/en/experiments/');
  await expectStatus(page, 'done');
  await expect(reading(page)).toContainText('3,242,065 for Plain DFS and 64 for Fewest exits first');
  await expect(reading(page)).toContainText(/On 20×20 they would be about 6\s×\s10¹⁴⁸ and 400/);
  await button(page, 'Settings').click();
  await button(page, 'Counted only').click();
  await expect(reading(page)).not.toContainText('about');
  await button(page, 'Checks').click();
  await expect(reading(page)).toContainText('25,936,253');
  await expect(page).toHaveURL(/\?counter=checks&forecast=false$/);

  await button(page, 'Export').click();
  const lines = String(await save(page, 'Data as CSV'))
    .trim()
    .split('\n');
  expect(lines).toHaveLength(1 + 18 * 2);
  for (const line of lines.slice(1)) {
    const [side, , strategy, ...counts] = line.split(',');
    // One capped run stands for the twelve.
    if (strategy === 'dfs' && side > 9) continue;
    const { outcome, placements, backtracks, checks } = search({
      rows: side,
      cols: side,
      strategy,
      limit: 2e7,
    });
    expect(counts).toEqual(
      [outcome, placements, backtracks, checks, 1, 1, 12345678, 'first', 1, false, false, 2e7].map(String),
    );
  }
  expect(workers).toEqual([]);
  expect((await save(page, 'Chart as PNG')).readUInt32BE(16)).toBe(1800);

  // With one board and one search, the point is somewhere on the plot's middle line.
  await enter(page, 'Board sides', '6');
  await page.getByLabel('Fewest exits first', { exact: true }).uncheck();
  const point = await page.locator('canvas').evaluate((canvas) => {
    const { data, width } = canvas.getContext('2d').getImageData(0, 60, canvas.width, canvas.height - 60);
    const at = data.findIndex((_, i) => i % 4 === 0 && String(data.slice(i, i + 4)) === '36,86,179,255') / 4;
    return { x: at % width, y: 63 + Math.floor(at / width) };
  });
  await page.locator('canvas').click({ position: point });
  await expectCounters(page, 'left', { placements: 5422 });
});

test('large work is priced, can be cancelled, and never mixes with what follows', async ({ page }) => {
  const workers = watchWorkers(page);
  await visit(page, '/en/experiments/?sizes=9-12&order=43218765&limit=1e13');
  await expectStatus(page, 'held');
  await expect(page.getByRole('alert')).toContainText('up to 8 runs and 80 trillion placements, or roughly');
  expect(workers).toEqual([]);

  await button(page, 'Table').click();
  await button(page, 'Start anyway').click();
  // The cheap points arrive while plain DFS is still going.
  await expect(page.getByRole('row', { name: '12×12' })).toContainText('144');
  await button(page, 'Even scale').click();
  await expectStatus(page, 'running');
  await button(page, 'Cancel').click();
  await expectStatus(page, 'cancelled');
  await expect.poll(() => page.workers().length).toBe(0);

  await button(page, 'Ties').click();
  await expect(lab(page)).toHaveAttribute('data-experiment', 'ties');
  await button(page, 'Growth').click();
  await expectStatus(page, 'cancelled');
  await button(page, 'Table').click();
  await button(page, 'Compute the rest').click();
  await enter(page, 'Board sides', '12-9');
  await expect(page.getByRole('alert')).toContainText('Cannot use “12-9” for sizes');
  await enter(page, 'Board sides', '5');
  await expectStatus(page, 'done');
  await expect(reading(page)).toContainText('8,840 for Plain DFS and 25 for Fewest exits first');
  await expect(page.getByRole('row')).toHaveCount(2);

  const before = workers.length;
  await button(page, 'Recompute here').click();
  await expect(page.locator('[data-status=done][data-fresh=true]')).toContainText('8,840');
  expect(workers.length).toBeGreaterThan(before);
});

test('a dead worker is reported, and the work can be tried again', async ({ page, failures }) => {
  await visit(page, '/en/experiments/?sizes=5');
  await page.evaluate(() => {
    const Real = window.Worker;
    window.Worker = class extends Real {
      constructor(...args) {
        super(...args);
        window.Worker = Real;
        queueMicrotask(() => this.dispatchEvent(new ErrorEvent('error')));
      }
    };
  });
  await button(page, 'Recompute here').click();
  await expectStatus(page, 'failed');
  await button(page, 'Try again').click();
  await expect(reading(page)).toContainText('41 for Plain DFS');
  await expectFailure(failures, 'could not start');
});

test('the other five fit a phone in Chinese, and a square opens its run', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, '/zh/experiments/?experiment=how-long&seed=x');
  await expect(page.getByRole('alert')).toContainText('随机种子');
  await expect(reading(page)).toContainText(/要落子约 4\.[01]\s×\s10²¹ 次；按本机每秒.*年/);
  for (const [name, words] of [
    ['走法占比', '12.5%'],
    ['出口数并列', '100×100'],
    ['走法顺序的影响', '200 种顺序'],
    ['每个起点', '最少 41，最多 781,420'],
  ]) {
    await button(page, name).click();
    await expect(reading(page)).toContainText(words);
    await button(page, '表格').click();
    expect(await overflowOf(page)).toBe(0);
  }
  await expect(page.locator('[data-square=impossible]')).toHaveCount(24);
  await button(page, '导出').click();
  expect((await save(page, '图表（PNG）')).readUInt32BE(16)).toBe(1800);
  expect(await violations(page, {}, 'main')).toEqual([]);

  await page.getByRole('link', { name: '出口少的先走 (5,3): 1,734' }).click();
  await expectCounters(page, 'right', { placements: 1734 });
});

test.describe('with no script, on a phone', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 360, height: 740 } });

  test('a lesson’s chart is labelled, and its one link leads to a page that opens on the chart', async ({
    page,
  }) => {
    await page.goto('/en/learn/fewest-exits-first/');
    const figure = page.locator('figure:has([data-experiment=growth])');
    await expect(
      figure.getByRole('img', { name: /25,936,253 for Plain DFS and 1,848 for Fewest/ }),
    ).toBeVisible();
    await expect(figure.locator('[data-colour=blue]')).toContainText(
      /25,936,253.*Plain DFS.*about \d.*Estimated/s,
    );
    await expect(figure.locator('[data-colour=teal]')).toContainText(/1,848.*Fewest exits first.*14,136/s);
    await expect(figure.locator('a, button, input, summary')).toHaveText(['Explore this chart']);

    await figure.getByRole('link').click();
    await expect(page).toHaveURL(/experiments\/\?sizes=5-20&counter=checks$/);
    await expect(page.locator('[data-chart]')).toBeInViewport({ ratio: 1 });
  });
});
