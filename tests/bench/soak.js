// 200 changes of input and page in one tab. Exits 1 if workers or memory have grown.

import { chromium } from '@playwright/test';
import { chromiumOptions } from '../support/browsers.js';
import { serveSite } from '../support/site-server.js';

const CHANGES = 200;
// The tab's history still grows a little after the first rounds.
const SLACK = { workers: 0, nodes: 50, listeners: 10, dataMB: 0.5 };

const [site, browser] = await Promise.all([serveSite(), chromium.launch(chromiumOptions())]);
const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });
const session = await page.context().newCDPSession(page);
await session.send('Performance.enable');

async function follow(selector) {
  const link = page.locator(selector).first();
  const path = new URL(await link.evaluate((a) => a.href)).pathname;
  await link.click();
  await page.waitForURL((url) => url.pathname === path);
}

const menu = (folder) => () => follow(`header nav a[href$="${folder}/"]`);
const press = (name) => page.getByRole('button', { name, exact: true }).click();
const runExample = (name) => async () => {
  await page.getByLabel('Examples').selectOption(name);
  await press('Jump to the end');
};

const ROUND = [
  menu('learn'),
  () => follow('main a[href*="fewest-exits-first"]'),
  () => page.locator('figure:has([data-chart])').scrollIntoViewIfNeeded(),
  ...['solve', 'tours', 'experiments', 'check', 'teach'].map(menu),
  () => follow('header a.name'),
  menu('compare'),
  runExample('start'),
  () => press('Search tree'),
  runExample('large'),
  () => press('Fewest exits first'),
  () => press('Both'),
  runExample('xiangqi'),
  () => press('Code'),
  async () => {
    await page.getByLabel('Board', { exact: true }).fill('100');
    await press('Play');
  },
  () => press('Stack'),
  runExample('first'),
];

async function round() {
  for (const change of ROUND) {
    await change();
    await page.waitForTimeout(150);
  }
}

/** Live bytes by kind. The heap's total would also count compiled code, which grows as functions get hot. */
async function heapByKind() {
  const chunks = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const bytes = {};
  for (let i = 0; i < nodes.length; i += fields.length) {
    const kind = types[0][nodes[i + fields.indexOf('type')]];
    bytes[kind] = (bytes[kind] ?? 0) + nodes[i + fields.indexOf('self_size')];
  }
  return bytes;
}

const megabytes = (...bytes) => Math.round(bytes.reduce((a, b) => a + b) / 1e4) / 100;

async function measure() {
  await page.waitForTimeout(3000);
  for (let i = 0; i < 3; i++) await session.send('HeapProfiler.collectGarbage');
  const { metrics } = await session.send('Performance.getMetrics');
  const metric = (name) => metrics.find((entry) => entry.name === name).value;
  const { code, native, ...data } = await heapByKind();
  return {
    workers: page.workers().length,
    nodes: metric('Nodes'),
    listeners: metric('JSEventListeners'),
    dataMB: megabytes(...Object.values(data)),
    codeMB: megabytes(code),
    browserMB: megabytes(native),
  };
}

try {
  await page.goto(`${site.url}/en/`);
  await page.locator('[data-hydrated]').waitFor();
  for (let i = 0; i < 3; i++) await round();
  const before = await measure();
  for (let i = 0; i < CHANGES / ROUND.length; i++) await round();
  const after = await measure();
  console.table({ before, after });
  const grown = Object.keys(SLACK).filter((name) => after[name] > before[name] + SLACK[name]);
  console.log(grown.length ? `Grew: ${grown.join(', ')}` : `No growth after ${CHANGES} changes.`);
  process.exitCode = grown.length ? 1 : 0;
} finally {
  await browser.close();
  site.stop();
}
