import { readFileSync } from 'node:fs';
import { violations } from '../support/axe.ts';
import { expectMark, expectTally } from '../support/exercises.ts';
import {
  button,
  expect,
  expectCounters,
  expectStep,
  lane,
  overflowOf,
  test,
  unfold,
  visit,
} from '../support/page.ts';

const LESSON = 'learn/when-the-heuristic-stumbles/';
const [PROGRESS, BEST] = ['knights-tour-lab:progress', 'knights-tour-lab:best-results'];

const scoresIn = (within) => within.locator('[data-candidate] text');
const stored = (page, key) => page.evaluate((name) => localStorage.getItem(name), key);

async function openEditor(page, query) {
  await visit(page, `/en/compare/?${query}`);
  await button(page, 'Rules').click();
  return page.getByLabel('Left lane: your score');
}

test('each lane takes its own score as it is typed, and a mistake leaves the last good one running', async ({
  page,
}) => {
  const box = await openEditor(page, 'board=6x6');
  await expect(page.locator('[data-editor]')).toHaveCount(0);
  await page.getByRole('combobox', { name: 'Left lane' }).selectOption('custom');
  const scores = scoresIn(lane(page, 'left'));
  await expect(scores).toHaveText(['5', '5']);

  const editor = page.locator('[data-editor=left]');
  const { height } = await editor.boundingBox();
  await box.press('End');
  await box.pressSequentially(' * 10 + rwo');
  await expect(editor.locator('mark')).toHaveText('rwo');
  await expect(editor.getByRole('alert')).toHaveText('Character 14: There is no name “rwo”.');
  await expect(scores).toHaveText(['50', '50']);
  expect((await editor.boundingBox()).height).toBe(height);
  expect(await violations(page, {}, '[data-editor]')).toEqual([]);
  await button(editor, 'Use “row”').click();
  await expect(scores).toHaveText(['52', '53']);
  await editor.locator('[data-name=edge]').click();
  await expect(box).toHaveValue('exits * 10 + row + edge');
  await expect(scores).toHaveText(['53', '54']);

  await box.fill('1'.repeat(501));
  expect(await editor.getByRole('alert').textContent()).toContain('Character 501');
  await expect(box).toHaveValue('1'.repeat(501));
  await page.goBack();
  await expect(box).toHaveValue('exits * 10 + row');

  await page.getByRole('combobox', { name: 'Right lane' }).selectOption('custom');
  await expect(page.getByLabel('Seed')).toHaveCount(0);
  await page.locator('[data-editor=right]').getByLabel('Examples').selectOption('exits + random');
  await expect(page.getByLabel('Seed')).toHaveCount(1);
  const apart = page.getByLabel('Set each lane’s rules apart');
  await apart.check();
  await page.getByLabel('Closed tours only').first().check();
  await apart.uncheck();
  await expect(page.getByLabel('Right lane: your score')).toHaveValue('exits + random');
  await expect(box).toHaveValue('exits * 10 + row');
});

test('the trial follows the rule, can be cancelled, and opens its worst run', async ({ page }) => {
  const box = await openEditor(page, 'left=custom');
  await button(page, 'How good is it?').click();
  const trial = page.locator('[data-trial]');
  await expect(trial.locator('[data-summary]')).toContainText('from 466 of the 484 starts');
  await box.fill('exits +');
  await expect(trial.locator('[data-smooth]')).toHaveCount(0);

  // Hopeless, and slow to work out.
  await box.fill(`0${'-lookahead'.repeat(49)}`);
  await expect(trial.locator('[data-side="5"] [data-smooth=custom]')).toHaveText('0/13');
  await button(trial, 'Cancel').click();
  await expect(trial).toHaveAttribute('data-trial', 'cancelled');
  await expect(trial.locator('[data-summary]')).toBeEmpty();

  const worst = trial.locator('[data-side="5"] [data-entrant=custom]');
  const [, count] = /^at least ([\d,]+)$/.exec(await worst.locator('[data-worst]').textContent());
  await worst.getByRole('link').click();
  await expectCounters(page, 'left', { placements: 10_000, backtracks: count.replace(',', '') });
  await expect(lane(page, 'left').locator('[data-surface]')).toBeInViewport({ ratio: 0.9 });
});

test('the best rule at a challenge is kept beside older progress, until a reset', async ({ page }) => {
  const progress = readFileSync('tests/data/progress-1.json', 'utf8');
  const box = await openEditor(page, 'left=custom&score=exits*10%2Bedge');
  await page.evaluate(
    (entries) => entries.forEach((entry) => localStorage.setItem(...entry)),
    [
      [PROGRESS, progress],
      [BEST, '{"version":1,"challenges":{"chessboard":{"score":"(","passed":64,"placements":4096}}}'],
    ],
  );
  await button(page, 'Challenges').click();
  const challenge = page.locator('[data-challenge=chessboard]');
  await expect(challenge).toHaveAttribute('data-met', 'true');
  await box.fill('exits');
  await expect(challenge).toContainText('Not with this rule: 63 of 64 starts.');
  expect(JSON.parse(await stored(page, BEST)).challenges.chessboard.score).toBe('exits*10+edge');
  await button(challenge, 'exits*10+edge').click();
  await expect(box).toHaveValue('exits*10+edge');
  expect(await stored(page, PROGRESS)).toBe(progress);

  await visit(page, '/en/learn/');
  await button(page, 'Reset progress').click();
  await button(page, 'Yes, reset').click();
  expect(await stored(page, BEST)).toBeNull();
});

test('on a phone, in Chinese, a rule is composed in the lesson, marked, and taken to the compare page', async ({
  page,
}) => {
  // About what a keyboard leaves.
  await page.setViewportSize({ width: 360, height: 420 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visit(page, `/zh/${LESSON}`);
  const sheet = page.locator('[data-rule-exercise]');
  await sheet.scrollIntoViewIfNeeded();
  await sheet.locator('.primary').click();
  await expectMark(sheet, 'wrong');
  await sheet.getByRole('textbox').fill('exits * 100 - home + edge');
  await expect(sheet.locator('[data-mark]')).toHaveCount(0);
  await sheet.getByRole('textbox').press('Enter');
  await expectMark(sheet, 'right');
  await expectTally(sheet, 1, 2);

  const figure = page.locator('[data-own-rule]');
  await figure.scrollIntoViewIfNeeded();
  const box = figure.getByRole('textbox', { name: '你的评分式' });
  await box.fill('exits＊10＋');
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.imeSetComposition', { text: 'hang', selectionStart: 4, selectionEnd: 4 });
  await box.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(box).toHaveValue('exits＊10＋hang');
  await expect(box).toHaveAttribute('aria-invalid', 'false');
  await keyboard.send('Input.insertText', { text: '行' });
  await button(figure, '改为“row”').click();
  await expect(scoresIn(figure)).toHaveText(['34', '25', '21']);
  await expect(box).toBeInViewport({ ratio: 0.99 });
  await expect(figure.locator('[data-surface]')).toBeInViewport({ ratio: 0.99 });
  expect(await overflowOf(page)).toBe(0);

  await unfold(figure);
  await figure.getByRole('link', { name: '打开完整页面' }).click();
  await expect(page).toHaveURL(/compare/);
  await expect(lane(page, 'left')).toContainText('s = exits*10+row');
  await expectStep(page, 54);
});

test('Back from a worst case finds the lesson’s rule and its trial as they were', async ({ page }) => {
  await visit(page, `/en/${LESSON}`);
  const figure = page.locator('[data-own-rule]');
  await figure.scrollIntoViewIfNeeded();
  await figure.getByLabel('Your score').fill('s = exits * 10 + row');
  await button(figure, 'How good is it?').click();
  await expect(figure.locator('[data-summary]')).toContainText('461');
  await figure.locator('table a').first().click();
  await button(page, 'Edit your score').click();
  await expect(page.getByLabel('Left lane: your score')).toHaveValue('exits * 10 + row');
  await page.goBack();
  await figure.scrollIntoViewIfNeeded();
  await expect(figure.getByLabel('Your score')).toHaveValue('exits * 10 + row');
  await expect(figure.locator('[data-summary]')).toContainText('461');
});
