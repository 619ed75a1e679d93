// The compiler is slow to load, so one test follows a class from its zip to its sheet.

import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { violations } from '../support/axe.ts';
import { classOf, expectedLine, linesInCsv } from '../support/class.js';
import { filesOf } from '../support/class-programs.js';
import { button, enter, expect, overflowOf, test, visit } from '../support/page.ts';

const SLOWLY = { timeout: 120_000 };

const give = (page, name, content) =>
  page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}

test('one link leads from the form to the student, the marking and the last slide', async ({ page }) => {
  const query = 'board=8x8&input=ROW+COL&fromZero=true&points=tours:80,backtrack:20,report:15&due=2027-03-15';
  await visit(page, '/en/teach/');
  await page.getByRole('link', { name: 'Set homework' }).click();
  await page.getByLabel('Counted from').selectOption('0');
  await page.getByLabel('Due date').fill('2027-03-15');
  await enter(page, 'Report', '15');
  await expect(page.locator('[data-link]')).toHaveAttribute(
    'href',
    new URL(`/en/check/cases/?${query}`, page.url()).href,
  );
  await expect(page.locator('[data-statement]')).toContainText(/count from 0[^]*Total\s*115/);
  const handout = await page.locator('[data-statement]').textContent();
  expect(await violations(page)).toEqual([]);

  await page.locator('[data-link]').click();
  await expect(page.locator('[data-case]')).toHaveCount(18);
  await expect(page.locator('[data-statement]')).toHaveText(handout);
  await page.getByRole('link', { name: 'mark the class' }).click();
  await expect(page.locator('[data-assignment]')).toContainText(/18 cases, 100 points[^]*count from 0/);
  await give(page, 'class.rar', 'Rar!\x1a\x07\x01\0');
  await expect(page.getByRole('alert')).toContainText('Unpack it with 7-Zip');

  await page.getByRole('link', { name: 'Teach', exact: true }).click();
  await button(page, '15 min').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Backtracking in 15 minutes');
  await page.getByRole('button', { name: /^Show/ }).last().click();
  for (const key of ['PageDown', 'PageDown']) await page.keyboard.press(key);
  await expect(page.locator('[data-scene=lab] [data-link]')).toContainText(`/en/check/cases/?${query}`);
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
});

test('a class is marked through a stop and a reload, settled, shown and downloaded', async ({ page }) => {
  test.slow();
  const { students, zip } = classOf(11, {
    languages: ['C', 'C', 'Python', 'Java', 'C'],
    faults: ['mumbles', 'no-undo', 'mumbles', 'none', 'typo'],
  });
  const row = (name) => page.locator(`[data-student="${name}"]`);
  await visit(page, '/en/teach/class/');
  await give(page, 'class.zip', zip);
  await expect(page.locator('[data-student]')).toHaveCount(11);
  await button(page, 'Stop').click();
  await page.reload();
  await page.getByRole('button', { name: /^Mark \d programs/ }).click();
  await expect(page.locator('[data-marking]')).toHaveAttribute('data-left', '0', SLOWLY);
  expect(linesInCsv(String(await downloaded(page, 'Download the sheet'))).sort()).toEqual(
    students.map(expectedLine).sort(),
  );
  await expect(page.locator('[data-command]')).toContainText(
    'grade --class "class.zip" --assignment "seed=1" --unconfined',
  );

  // Two students printed the same words, after prompts of their own.
  for (const remark of ['The teacher counted 4 cases as wrong.', '4 cases to settle.']) {
    await button(page.locator('[data-question]'), 'Wrong').click();
    await expect(row('student-aaa')).toContainText(remark);
  }
  await button(page.locator('[data-question]'), 'Right').click();
  for (const name of ['student-aaa', 'Ada aac'])
    await expect(row(name).locator('td').first()).toHaveText('100');
  await page.getByLabel('b.c').check();
  await expect(row('two-programs').locator('td').first()).toHaveText('100', SLOWLY);

  await row('20260001-王平').getByRole('button').click();
  await expect(page.locator('[data-case-run]')).toContainText('nothing cleared it', SLOWLY);
  await page.getByLabel('Count this case as right').check();
  await expect(row('20260001-王平')).toContainText('The teacher accepted 1 case.');
  await page.setViewportSize({ width: 360, height: 740 });
  expect([await overflowOf(page), await violations(page)]).toEqual([0, []]);
  await button(page.locator('[data-fault=no-undo]'), 'Present a run').click();
  await expect(page.locator('[data-presenting] [data-film=yours]')).toBeVisible(SLOWLY);
  await expect(page.locator('[data-presenting]')).not.toContainText(/王平|aab/);
  await page.keyboard.press('Escape');

  const feedback = unzipSync(await downloaded(page, 'Download the feedback'));
  expect(Object.keys(feedback).sort()).toEqual(students.map(({ name }) => `${name}.txt`).sort());

  // A student's own check gives the mark that the class's did.
  await page.getByRole('link', { name: 'Change the assignment' }).click();
  await page.locator('[data-link]').click();
  await give(page, 'main.c', filesOf('C', { fault: 'no-undo', turn: 3 })['main.c']);
  await page.locator('[data-run]').click();
  await expect(page.locator('[data-own]')).toContainText(
    `${expectedLine(students[7]).split(',')[2]} of 100 points`,
    SLOWLY,
  );

  await visit(page, '/zh/teach/class/');
  await expect(row('student-aaa').locator('td').first()).toHaveText('100');
  await button(page, '换一个班').click();
  await page.getByRole('button', { name: /删除/ }).click();
  await expect(page.locator('[data-kept]')).toHaveCount(0);
});
