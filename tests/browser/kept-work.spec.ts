// What a reader has given is not lost, and is never judged against a case that it is not of.

import { readFileSync } from 'node:fs';
import { button, expect, test, visit, workBox } from '../support/page.ts';

const RIGHT = '1 4 7 10\n12 9 2 5\n3 6 11 8\n';
const MIRRORED = '3 6 11 8\n12 9 2 5\n1 4 7 10\n';
const TRACE = '@ 1 1 1\n@ 2 2 3\n@ 3 4 5';
const PROGRAM = '#include <stdio.h>\nint main() {\n  puts("first");\n}\n';

const editor = (page) => page.locator('[data-editor]');
const rows = (page) => page.locator('tbody tr');

async function reload(page) {
  await page.reload();
  await page.locator('[data-hydrated]').waitFor();
}

const drop = (page, files) =>
  page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name, { lastModified: 1000 }));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, files);

test('a class stays under its assignment, wherever the teacher goes', async ({ page }) => {
  await visit(page, '/en/check/?board=3x4&start=1,1');
  await drop(page, [
    ['a.txt', RIGHT],
    ['b.txt', MIRRORED],
    ['c.txt', 'No solution'],
  ]);
  const marks = [/Pass/, /Fail/, /Fail/];
  await expect(rows(page)).toHaveText(marks);
  await button(page, 'c.txt').click();
  await page.getByRole('link', { name: 'See one' }).click();
  await expect(page).toHaveURL(/solve/);
  await page.goBack();
  await expect(page).toHaveURL(/check\/\?board=3x4&start=1,1$/);
  await expect(rows(page)).toHaveText(marks);
  await expect(button(page, 'c.txt')).toHaveAttribute('aria-current', 'true');

  await page.getByRole('link', { name: 'Solve', exact: true }).click();
  await expect(page).toHaveURL(/solve/);
  await page.getByRole('link', { name: 'Check', exact: true }).click();
  await expect(page).toHaveURL(/check\/\?board=3x4&start=1,1$/);
  await expect(rows(page)).toHaveText(marks);
});

test('files that agree in name, size and time each get a row', async ({ page }) => {
  await visit(page, '/en/check/?board=3x4&start=1,1');
  for (const text of [RIGHT, MIRRORED, RIGHT]) await drop(page, [['output.txt', text]]);
  await expect(rows(page)).toHaveText([/output.txt\s*Pass/, /\(2\)\s*Fail/, /\(3\)\s*Pass/]);
});

test('a reload keeps the program, the trace and its board', async ({ page }) => {
  await visit(page, '/en/check/');
  await workBox(page).fill(TRACE);
  await button(page, 'It ran on 4×5').click();
  await drop(page, [['tour.c', PROGRAM]]);
  await expect(editor(page)).toContainText('first');
  await reload(page);
  await expect(editor(page)).toContainText('first');
  await button(page, 'Output').click();
  await expect(page.locator('[data-trace=faulty]')).toBeVisible();
});

test('whatever takes a program’s place, there is a way back to it', async ({ page }) => {
  await visit(page, '/en/check/');
  await workBox(page).pressSequentially('#include <stdio.h>\nint mine;');
  await expect(editor(page)).toContainText('int mine;');
  await expect(workBox(page)).toBeFocused();

  await workBox(page).fill(RIGHT);
  await expect(page.locator('[data-verdict=open]')).toBeVisible();
  await button(page, 'Program').click();
  await expect(editor(page)).toContainText('int mine;');

  await drop(page, [['huge.c', PROGRAM + '//'.repeat(128_000)]]);
  await expect(page.getByRole('alert')).toContainText('over 256 kB');
  await expect(editor(page)).toContainText('int mine;');

  const gbk = Buffer.from([...Buffer.from(`${PROGRAM}// `), 0xc2, 0xed, 0xcc, 0xa4, 0xc6, 0xe5, 0xc5, 0xcc]);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'tour.c', mimeType: 'text/plain', buffer: gbk });
  await expect(editor(page)).toContainText('马踏棋盘');
  await button(page, 'Clear').click();
  await page.getByText('Earlier programs (2)').click();
  await button(page, 'int mine;').click();
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  expect([saved.suggestedFilename(), readFileSync(await saved.path(), 'utf8')]).toEqual([
    'knight.c',
    '#include <stdio.h>\nint mine;',
  ]);
});

test('a program is kept when one much like it is pasted over it', async ({ page }) => {
  await visit(page, '/en/check/');
  await workBox(page).fill(`${PROGRAM}// my notes`);
  await editor(page).waitFor();
  await workBox(page).press('Control+a');
  await workBox(page).evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, PROGRAM);
  await expect(editor(page)).not.toContainText('my notes');
  await page.getByText('Earlier programs (1)').click();
  await expect(page.locator('[data-earlier] li')).toContainText(/\d:\d\d.* · 5 lines/);
  await button(page, '// my notes').click();
  await expect(editor(page)).toContainText('my notes');
});

test('a new tab opens the last program, and two tabs keep both their edits', async ({ page, context }) => {
  await visit(page, '/en/check/');
  await workBox(page).fill(PROGRAM);
  const other = await context.newPage();
  await visit(other, '/en/check/');
  for (const [tab, word] of [
    [page, 'left'],
    [other, 'right'],
  ]) {
    await expect(editor(tab)).toContainText('first');
    await workBox(tab).press('Control+End');
    await workBox(tab).pressSequentially(`// ${word}`);
  }
  await other.close();
  await expect(editor(page)).toContainText('left');
  await page.getByText('Earlier programs (1)').click();
  await button(page, '// right').click();
  await expect(editor(page)).toContainText('right');
});

test('a reload keeps the cases', async ({ page }) => {
  await visit(page, '/en/check/cases/?seed=7');
  const boxes = page.locator('[data-case] textarea');
  await boxes.nth(9).fill('the tenth');
  await reload(page);
  await expect(boxes.nth(9)).toHaveValue('the tenth');
});

test('a reload keeps a rule and a half-typed Sudoku', async ({ page }) => {
  await visit(page, '/en/learn/when-the-heuristic-stumbles/');
  const [figure, exercise] = ['[data-own-rule]', '[data-rule-exercise]'].map((name) => page.locator(name));
  await figure.scrollIntoViewIfNeeded();
  await figure.getByLabel('Your score').fill('exits + row');
  await expect(figure.locator('[data-candidate] text')).toHaveText(['9', '8']);
  await exercise.scrollIntoViewIfNeeded();
  await exercise.getByLabel('Your score').fill('exits *');
  await reload(page);
  await exercise.scrollIntoViewIfNeeded();
  await expect(exercise.getByLabel('Your score')).toHaveValue('exits *');
  await figure.scrollIntoViewIfNeeded();
  await expect(figure.getByLabel('Your score')).toHaveValue('exits + row');

  await visit(page, '/en/puzzles/?puzzle=sudoku');
  await button(page, 'Edit').click();
  await page.getByLabel('Type or paste a Sudoku').fill('5 3 .');
  await reload(page);
  await button(page, 'Edit').click();
  await expect(page.getByLabel('Type or paste a Sudoku')).toHaveValue('5 3 .');
});

test('storage that is damaged, full or blocked costs only the reload', async ({ page }) => {
  await visit(page, '/en/check/');
  await workBox(page).fill('older');
  await page.evaluate(() => {
    sessionStorage.setItem('knights-tour-lab:kept:check/program', '{');
    sessionStorage.setItem('knights-tour-lab:kept:check/assignment', '{"version":1,"value":[7]}');
    sessionStorage.setItem('knights-tour-lab:kept:check/pastes', '{"version":2,"value":{"a":"b"}}');
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await workBox(page).fill(RIGHT);
  await expect(page.locator('[data-verdict=open]')).toBeVisible();
  await reload(page);
  await expect(workBox(page)).toHaveValue('');
  await expect(rows(page)).toHaveCount(0);

  await page.addInitScript(() =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await reload(page);
  await workBox(page).fill(RIGHT);
  await page.getByRole('link', { name: '中文' }).click();
  await expect(workBox(page)).toHaveValue(RIGHT);
});
