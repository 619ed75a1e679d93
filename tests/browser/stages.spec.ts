// A reader's own program, from stage to stage. The judge itself is tested in stages.test.ts.

import { readFileSync } from 'node:fs';
import { violations } from '../support/axe.ts';
import { button, expect, overflowOf, test, visit } from '../support/page.ts';

const SLOWLY = { timeout: 90_000 };

const editor = (page) => page.locator('.cm-content');
const stored = (page, key) =>
  page.evaluate((name) => JSON.parse(localStorage['knights-tour-lab:stages']).drafts[name], key);

/** By taps alone. */
async function putInOrder(page, tags) {
  const lines = page.locator('[data-line]');
  for (const [place, tag] of tags.entries()) {
    if ((await lines.nth(place).getAttribute('data-line')) === tag) continue;
    await page.locator(`[data-line=${tag}]`).click();
    await lines.nth(place).click();
  }
  await button(page, 'Check the order').click();
}

async function askForLines(page, name) {
  await button(page, name).click();
  await button(page, 'A nearer hint').click();
  await button(page, 'The lines, shuffled').click();
}

test('a stage is passed on a phone with no download, and the next grows from it and leads to a fault', async ({
  page,
}) => {
  test.slow();
  const downloads = [];
  page.on('request', (request) => request.url().includes('/compilers/') && downloads.push(request.url()));
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, '/en/');
  await page.getByRole('link', { name: 'I have this assignment' }).click();
  await page.getByRole('link', { name: 'Make the knight jump' }).click();
  await button(page, 'Python').click();
  await button(page, 'Help').click();
  await askForLines(page, 'is_free');
  await button(page, 'Check the order').click();
  await expect(page.locator('[data-verdict=fail]')).toContainText('Both edge tests must come first');
  expect([await overflowOf(page), await violations(page)]).toEqual([0, []]);
  await page.locator('[data-line=free]').press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await putInOrder(page, ['cols', 'rows']);
  await expect(page.locator('[data-verdict=pass]')).toContainText('now in your program');
  await expect(page.locator('[data-passed]')).toBeHidden();
  await askForLines(page, 'first_move');
  await putInOrder(page, ['row', 'col', 'found', 'none']);
  await expect(page.locator('[data-passed]')).toBeVisible();
  expect(downloads).toEqual([]);

  await visit(page, '/en/learn/stage-2/');
  await expect(page.locator('[data-build-stage]')).toContainText('your program from stage 1');
  await button(page, 'Help').click();
  await button(page, 'A nearer hint').click();
  await button(page, 'The lines, shuffled').click();
  await putInOrder(page, ['mark', 'count', 'goal', 'skip', 'clear', 'call']);
  await button(page, 'Put it in my program, to run it').click();
  expect((await stored(page, 'py/2')).text).toMatch(/if col < 1[^]*if row < 1/);
  await page.locator('[data-run]').click();
  await expect(page.locator('[data-outcome] [data-verdict=fail]')).toContainText('3×4 from (1,1)', SLOWLY);
  await expect(page.locator('[data-lit=fault]')).toBeVisible();
  await expect(page.locator('[data-film=yours]')).toBeVisible();
  await expect(page.locator('[data-passed]')).toBeHidden();
  expect([await overflowOf(page), await violations(page)]).toEqual([0, []]);

  await button(page, 'Help').click();
  await putInOrder(page, ['mark', 'count', 'goal', 'skip', 'call', 'clear']);
  await page.locator('[data-run]').click();
  await expect(page.locator('[data-outcome] [data-verdict=pass]')).toContainText('6 cases', SLOWLY);
  expect((await stored(page, 'py/2')).pass.runs.at(-1).output).toContain('placements: 41');
  await expect(page.locator('[data-on-route]')).toHaveAttribute('href', /fewest-exits-first/);
  await visit(page, '/en/learn/');
  await expect(page.locator('[data-done]')).toHaveCount(2);
});

test('typed code outlives a reload and a fresh start, and Java is marked on what is pasted', async ({
  page,
}) => {
  await visit(page, '/en/learn/stage-1/');
  await editor(page).fill('');
  // Key by key, since F also presents a figure.
  await editor(page).pressSequentially('float mine;');
  await page.reload();
  await expect(editor(page)).toHaveText('float mine;');
  await page.getByText('More', { exact: true }).click();
  await button(page, 'Start this stage again').click();
  await expect(editor(page)).not.toContainText('mine');
  await page.getByText('Earlier version 1').click();
  await button(page, 'Bring this back').click();
  await expect(editor(page)).toHaveText('float mine;');

  await button(page, 'Java').click();
  const box = page.getByLabel('Paste all that it printed');
  await box.fill('@ 1 1 2\r\n@ 2 3 3\r\n@ 3 4 1\r\n');
  await expect(page.locator('[data-verdict=fail]')).toContainText('(4,1), which is off the board');
  await box.fill(
    [12, 31, 23, 11, 32, 13, 21, 33].map((at, i) => `@ ${i + 1} ${[...String(at)].join(' ')}`).join('\n') +
      '\n4 1 6\n7 0 3\n2 5 8\n$ ',
  );
  await expect(page.locator('[data-verdict=pass]')).toContainText('Now do run 2');
  await expect(page.locator('[data-passed]')).toBeHidden();

  // A run counts only for the code that it was pasted under.
  const [mine, output] = [readFileSync('content/listings/short/stage1.java', 'utf8'), await box.inputValue()];
  await editor(page).fill(mine);
  await box.fill(`${output} `);
  await editor(page).press('x');
  await expect(page.locator('[data-verdict=unsure]')).toContainText('The code has changed');
  await box.fill(output);
  await expect(page.locator('[data-verdict=pass]')).toContainText('Now do run 2');
});
