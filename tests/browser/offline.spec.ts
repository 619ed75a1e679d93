import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  button,
  expect,
  expectCounters,
  expectFailure,
  expectStep,
  lookInside,
  test,
  unfold,
  visit,
} from '../support/page.ts';
import { staticHost } from '../support/static-host.js';

test.use({ serviceWorkers: 'allow' });

const stored = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
const releases = (page) =>
  page.evaluate(async () => (await caches.keys()).map((name) => name.split(' ').at(-1)));

test('under a sub-path, one visit is enough to go on with the server stopped', async ({ page, failures }) => {
  const host = await staticHost('build', '/courses/knight');
  host.redirects['/courses/knight/en/compare/'] = '/courses/knight/en/compare/index.html';
  await page.goto(`${host.url}/`);
  await expect(page).toHaveURL(`${host.url}/en/`);
  await stored(page);
  host.stop();

  await visit(page, `${host.url}/zh/learn/fewest-exits-first/`);
  await page.locator('figure:has([data-chart])').scrollIntoViewIfNeeded();
  await expect(page.locator('[data-chart=drawn]')).toBeVisible();
  await visit(page, `${host.url}/en/compare?board=6x6&step=end&view=code`);
  await expectCounters(page, 'left', { placements: 5422 });
  await expect(page.locator('[data-view=code] [aria-current]')).toBeVisible();

  await page.getByRole('link', { name: 'as one file' }).click();
  await expect(page.getByRole('alert')).toContainText('Try again with a connection');
  await expectFailure(failures, 'fetch');
});

test('another site that takes the address is shown, and ours is forgotten', async ({ page }, info) => {
  const host = await staticHost('build');
  await visit(page, `${host.url}/en/learn/`);
  await stored(page);
  mkdirSync((host.folder = info.outputPath('other')));
  writeFileSync(join(host.folder, 'index.html'), '<h1>Another site</h1>');
  // A slow machine may show the stored page once more.
  await expect(async () => {
    await page.goto(host.url);
    await expect(page.getByRole('heading', { name: 'Another site' })).toBeVisible({ timeout: 2000 });
  }).toPass();
  await expect.poll(() => releases(page)).toEqual([]);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  host.stop();
});

test('a login in front of the site is shown, and neither replaces nor removes the stored copy', async ({
  page,
}) => {
  const host = await staticHost('build');
  host.redirects['/en/teach/'] = '/404.html';
  await visit(page, `${host.url}/en/learn/index.html`);
  await expect(page).toHaveURL(`${host.url}/en/learn/`);
  await stored(page);
  host.redirects = {};
  await visit(page, `${host.url}/en/teach/`);
  await expect(button(page, 'Start the lesson')).toBeVisible();

  host.redirects = { '/service-worker.js': '/favicon.svg', '/en/learn/': '/favicon.svg' };
  await expect(async () => {
    await page.goto(`${host.url}/en/learn/`);
    expect(page.url()).toContain('favicon.svg');
  }).toPass();
  host.stop();
  await visit(page, `${host.url}/en/compare/?step=end`);
  await expectCounters(page, 'left', { placements: 41 });
});

/** A copy of the build as a later release would be: another version, and no script at its old address. */
function laterRelease(folder, version) {
  cpSync('build', folder, { recursive: true });
  renameSync(join(folder, 'app/immutable'), join(folder, 'app/later'));
  for (const name of readdirSync(folder, { recursive: true })) {
    const file = join(folder, name);
    if (!statSync(file).isFile() || !/\.(html|js|json)$/.test(name)) continue;
    const text = readFileSync(file, 'utf8').replaceAll('app/immutable', 'app/later');
    // The policy names the page's script by its hash, which has now changed.
    writeFileSync(
      file,
      text.replaceAll(version, 'later').replace(/<meta http-equiv="content-security[^>]*>/, ''),
    );
  }
  return folder;
}

test('a new release takes over without stranding an open page', async ({ page, context }, info) => {
  const { version } = JSON.parse(readFileSync('build/app/version.json', 'utf8'));
  const host = await staticHost('build');
  await visit(page, `${host.url}/en/compare/?step=9`);
  await stored(page);

  host.folder = laterRelease(info.outputPath('later'), version);
  await page.evaluate(async () => {
    const changed = new Promise((resolve) =>
      navigator.serviceWorker.addEventListener('controllerchange', resolve),
    );
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  const fresh = await context.newPage();
  await visit(fresh, `${host.url}/en/compare/`);
  expect(await fresh.content()).toContain('app/later');

  await lookInside(page, 'Search tree');
  await expect(page.locator('[data-node=path]').first()).toBeVisible();
  expect(await releases(fresh)).toEqual([version, 'later']);

  await page.close();
  await expect(async () => {
    await visit(fresh, `${host.url}/en/learn/`);
    await expect.poll(() => releases(fresh), { timeout: 2000 }).toEqual(['later']);
  }).toPass();
  host.stop();
});

test('the single file downloads, and runs from disk with its workers and its address', async ({
  page,
}, info) => {
  await visit(page, '/en/learn/');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'as one file' }).click(),
  ]);
  await download.saveAs(info.outputPath('course.html'));
  const file = pathToFileURL(info.outputPath('course.html')).href;

  const requests = [];
  page.on(
    'request',
    (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url().split('#')[0]),
  );
  await visit(page, file);
  await page.getByRole('navigation').getByRole('link', { name: 'Compare' }).click();
  await page.getByLabel('Examples').selectOption('order');
  await button(await unfold(page), 'Next backtrack').click();
  await expect(page).toHaveURL(/course\.html#\/en\/compare\/?\?order=43218765&step=\d+$/);
  await page.reload();
  await expectCounters(page, 'left', { backtracks: 1 });
  await page.getByLabel('Examples').selectOption('chess');
  await expect(page).toHaveURL(/board=8x8$/);
  await page.goBack();
  await expectCounters(page, 'left', { backtracks: 1 });
  await page.getByRole('link', { name: '中文' }).click();
  await button(page, '更多控制').click();
  await button(page, '跳到结尾').click();
  await expectStep(page, 17_655);

  await page.getByRole('navigation').getByRole('link', { name: '课程' }).click();
  await page.getByRole('link', { name: '出口少的先走' }).click();
  await page.locator('figure:has([data-chart])').scrollIntoViewIfNeeded();
  await expect(page.locator('[data-chart=drawn]')).toBeVisible();
  expect(new Set(requests)).toEqual(new Set([file]));
});
