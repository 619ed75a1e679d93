// A student's program in the check page, with its compiler loaded. The programs are our own listings.

import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { quantile, ratio, yardstickMs } from './measure.js';
import { timeInPage, withPages } from './pages.js';

const listing = (name) => readFileSync(new URL(`../../content/listings/${name}`, import.meta.url), 'utf8');

const C = listing('dfs.c');
const CPP = C.replace('#include', '#include <iostream>\n#include').replace(
  'printf("no tour\\n")',
  'std::cout << "no tour" << std::endl',
);
const cOn = (...words) =>
  C.replace('"5", "5", "1", "1", "12345678"', words.map((word) => `"${word}"`).join());

/** 5x5 from (1,2) has no tour, so each of its 1,829,421 placements is also taken back. */
const EXHAUSTED = { source: cOn(5, 5, 1, 2, 12345678), steps: 2 * 1_829_421 };
/** The yardstick's case, which is more than a record holds. */
const OVERFLOWING = cOn(8, 8, 1, 1, 43218765);

const SEEKS = 100;
const PATIENCE_MS = 90_000;

const pressRun = () => document.querySelector('[data-run]').click();
const hasPicture = () => document.querySelector('[data-status]:not([data-old]) [data-film]');
const hasSteps = (steps) =>
  document.querySelector('[data-status=ended]:not([data-old]) .extent')?.textContent.replace(/\D/g, '') >=
  steps;

let edits = 0;

/** Each is a new text, so that it is compiled again. */
async function timeRun(page, source, isDone, value) {
  await page.getByRole('textbox', { name: /what it printed$/ }).fill(source + '\n'.repeat(++edits));
  const ms = await Promise.race([
    timeInPage(page, pressRun, isDone, value),
    sleep(PATIENCE_MS, null, { ref: false }),
  ]);
  if (ms === null) throw new Error(`The page says: ${await page.locator('[data-status]').innerText()}`);
  await page.locator('[data-status]:not([data-status=running])').waitFor({ timeout: 0 });
  return ms;
}

/** The peak of the process that holds the page and its workers. Only Linux tells it. */
async function* tabMemory(page, what) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const files = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => `/proc/${id}/status`);
  const peaks = files.filter(existsSync).map((file) => /VmHWM:\s*(\d+)/.exec(readFileSync(file, 'utf8'))[1]);
  if (peaks.length > 0) yield { what, value: Math.max(...peaks) / 1e3, unit: 'MB', most: 800 };
}

async function* firstPictures(open) {
  for (const [language, source, most] of [
    ['C', C, 6],
    ['C++ with iostream', CPP, 25],
    ['Python', listing('dfs.py'), 5],
  ]) {
    const page = await open('check/');
    await timeRun(page, source, hasPicture);
    const value = await ratio(() => timeRun(page, source, hasPicture));
    yield { what: `From Run to the first picture: ${language}`, value, unit: 'Y', most };
    yield* tabMemory(page, 'The whole tab’s peak memory');
    await page.close();
  }
}

function seek(step) {
  const field = document.querySelector('[data-status] [data-step] .step input');
  field.value = step;
  field.dispatchEvent(new Event('input', { bubbles: true }));
  field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
}

const isAt = (step) => document.querySelector(`[data-status] [data-step="${step}"][data-settled=true]`);

/** The page's live heap and array buffers. */
async function megabytesOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1e6;
}

async function* watching(open) {
  const page = await open('check/');
  await timeRun(page, C, hasPicture);
  const idle = await megabytesOf(page);
  const { source, steps } = EXHAUSTED;
  const value = await ratio(() => timeRun(page, source, hasSteps, steps), { rounds: 3 });
  yield { what: 'Watching 1.8 million placements in C, compiling included', value, unit: 'Y', most: 20 };
  yield { what: 'Its record', value: (await megabytesOf(page)) - idle, unit: 'MB', most: 128 };

  const [before, times] = [yardstickMs(), []];
  for (let i = 1; i <= SEEKS; i++) times.push(await timeInPage(page, seek, isAt, (i * 1_000_003) % steps));
  const slow = (2 * quantile(times, 0.95)) / (before + yardstickMs());
  yield { what: `A seek in it, 95th percentile of ${SEEKS}`, value: slow, unit: 'Y', most: 0.1 };

  await timeRun(page, OVERFLOWING, hasSteps, steps);
  await page.waitForTimeout(3000);
  yield { what: 'A full record', value: (await megabytesOf(page)) - idle, unit: 'MB', most: 128 };
}

export const benchRunning = () => withPages([firstPictures, watching]);
