// Back, Undo and a reset each take back what they should, and no more.

import { button, enter, expect, expectStep, stepOf, test, unfold, visit } from '../support/page.ts';
import { answerRightly, diagnose } from '../support/exercises.ts';

const CLINIC = '/en/learn/write-it-yourself/';

const expectStatus = (within, status) =>
  expect(within.locator('[data-experiment]')).toHaveAttribute('data-status', status);

async function reset(page) {
  await button(page, 'Reset progress').click();
  await button(page, 'Yes, reset').click();
}

async function resetAndReturn(page) {
  await page.getByRole('banner').getByRole('link', { name: 'Course' }).click();
  await reset(page);
  await page.goBack();
}

const expectRight = (sheet, count) =>
  expect(sheet.locator('[data-right]')).toHaveAttribute('data-right', String(count));

test('Undo takes back a typed start and a typed size, one at a time', async ({ page }) => {
  await visit(page, '/en/solve/?board=5x5&view=draw');
  await enter(page, 'Holes', '3,3');
  await enter(page, 'Start', '2,2');
  await enter(page, 'Board', '6x6');
  const values = () =>
    Promise.all(
      ['Board', 'Start', 'Holes'].map((name) => page.getByLabel(name, { exact: true }).inputValue()),
    );
  for (const expected of [
    ['5x5', '2,2', '3,3'],
    ['5x5', '1,1', '3,3'],
    ['5x5', '1,1', ''],
  ]) {
    await button(page, 'Undo').click();
    await expect.poll(values).toEqual(expected);
  }
  await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'true');
});

test('Back from a run finds an experiment’s results, and cancelled work still cancelled', async ({
  page,
}) => {
  await visit(page, '/en/experiments/?sizes=5-6&order=43218765');
  await expect(page.locator('[data-reading]')).toContainText('248,169');
  await page.getByRole('link', { name: 'Course', exact: true }).click();
  await expect(page).toHaveURL(/learn/);
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await page.goBack();
  await expectStatus(page, 'done');
  await expect(page.locator('[data-reading]')).toContainText('248,169');
  expect(workers).toEqual([]);

  await visit(page, '/en/experiments/?sizes=9&order=43218765&limit=1e13');
  await button(page, 'Start anyway').click();
  await button(page, 'Table').click();
  await expect(page.getByRole('row', { name: '9×9' })).toContainText('81');
  await button(page, 'Cancel').click();
  await page.locator('table a').first().click();
  await expect(page).toHaveURL(/compare/);
  await page.goBack();
  await expectStatus(page, 'cancelled');
});

test('after a reset and Back, the clinic gives credit again', async ({ page }) => {
  await visit(page, CLINIC);
  const clinic = page.locator('[data-exercise=bugs]');
  await diagnose(clinic);
  await expectRight(clinic, 1);
  await resetAndReturn(page);
  await expectRight(clinic, 0);
  await diagnose(clinic);
  await expectRight(clinic, 1);
  await expect(clinic.locator('[data-solved]')).toHaveAttribute('data-solved', '1');
});

test('after a reset and Back, the other exercises give credit again', async ({ page }) => {
  await visit(page, '/en/learn/fewest-exits-first/');
  const sheet = page.locator('[data-exercise=next]').first();
  await answerRightly(sheet);
  await expectRight(sheet, 1);
  await resetAndReturn(page);
  await expectRight(sheet, 0);
  await answerRightly(sheet);
  await expectRight(sheet, 1);
});

test('a reset in another tab opens the clinic afresh', async ({ page, context }) => {
  await visit(page, CLINIC);
  const clinic = page.locator('[data-exercise=bugs]');
  await diagnose(clinic);
  const other = await context.newPage();
  await visit(other, '/en/learn/');
  await reset(other);
  await expect(clinic.locator('[data-solved]')).toHaveCount(0);
  await diagnose(clinic);
  await expectRight(clinic, 1);
});

test('a step that is typed during play takes the place of the running one', async ({ page }) => {
  await visit(page, '/en/compare/?board=8x8');
  await unfold(page);
  const box = page.getByLabel('Go to step');
  for (const isPlaying of [true, false]) {
    if (isPlaying) await button(page, 'Play').click();
    await box.click();
    const clicked = await stepOf(page);
    if (isPlaying) await expect.poll(() => stepOf(page)).toBeGreaterThan(clicked + 1);
    await page.keyboard.type(isPlaying ? '40' : '7');
    await page.keyboard.press('Enter');
    await expectStep(page, isPlaying ? 40 : 7);
  }
});
