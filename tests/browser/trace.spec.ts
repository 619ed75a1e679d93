import { readFileSync } from 'node:fs';
import { violations } from '../support/axe.ts';
import { button, enter, expect, overflowOf, test, visit, workBox } from '../support/page.ts';

const saved = (name) => readFileSync(`tests/data/traces/${name}.txt`, 'utf8');

/** Plain DFS on 5x5 that never clears a square. */
const NO_UNDO = saved('never-clears');

test('a trace is judged once its board is given, and played beside a correct search', async ({ page }) => {
  await visit(page, '/en/check/');
  await workBox(page).fill(NO_UNDO);
  await expect(page.getByLabel('Read as')).toHaveValue('trace');
  await expect(page.locator('[data-verdict]')).toHaveCount(0);
  await button(page, 'It ran on 5×5').click();
  await expect(page.locator('[data-trace=faulty]')).toContainText(
    'Back on (5,2), your program never tried (3,1)',
  );
  await expect(page.locator('[data-film=yours] [data-retreat]')).toHaveCount(1);
  await expect(page.locator('[data-film=yours] [data-mark=fault]')).toHaveAttribute('d', /^M0 200/);
  await expect(page.locator('[data-film=correct] [data-mark=fault]')).toHaveCount(0);
  expect(await violations(page)).toEqual([]);

  // Another trace may be of another board. It comes as a phone's keyboard pastes: by typing.
  await workBox(page).fill(`@ 1 1 1\n${'@ 2 2 3\n'.repeat(4999)}@ cut`);
  await expect(page.getByText('Which board did it run on?')).toBeVisible();
  await enter(page, 'Size that you ran', '5x5');
  await expect(page.locator('[data-trace=faulty]')).toContainText('tried (2,3) a second time');
});

test('a trace is called correct only as far as it shows', async ({ page }) => {
  await visit(page, '/en/check/?board=3x4');
  const result = page.locator('[data-trace]');
  await workBox(page).fill(saved('result-ignored'));
  await expect(result.locator('[data-verdict=fail]')).toContainText('and yet says that there is no tour');

  await workBox(page).fill('@ 1 1 1\n@ 2 2 3\n@ cut\n');
  await expect(result.locator('[data-verdict=unsure]')).toContainText(/never went back.*never passed/);

  await workBox(page).fill(saved('two-marks'));
  await enter(page, 'Size that you ran', '4x3');
  await expect(result.locator('[data-verdict=pass]')).toBeVisible();
});

test('on a phone, in Chinese, a start in the margin and a dead end are explained', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, '/zh/check/?symptom=endless&board=5x5&start=1,1');
  const result = page.locator('[data-trace]');
  await workBox(page).fill(saved('start-in-margin'));
  await expect(result).toContainText('起点落在了边框上');
  await workBox(page).fill(saved('hangs-at-dead-end'));
  await expect(result.locator('[data-verdict=unsure]')).toContainText('一次也没有回溯过');
  expect(await overflowOf(page)).toBe(0);
});

test('a Java program gets its tracing line at a tap, and its wrong move is pointed at', async ({ page }) => {
  const source = readFileSync('content/listings/Dfs.java', 'utf8').replace('-2, -2, -1};', '-2, -2, 1};');
  await visit(page, '/en/check/?board=5x5');
  await workBox(page).fill(source);
  await expect(page.locator('[data-cannot-run]')).toContainText('Java cannot run');
  await expect(page.locator('[data-run]')).toHaveCount(0);
  await expect(page.locator('[data-message=fault]')).toContainText(/Line 1[34].*repeats \(-2, 1\)/);
  await expect(page.getByRole('radio', { checked: true })).toHaveAccessibleName(
    '25 board[row][col] = number;',
  );
  expect(await violations(page)).toEqual([]);

  await page.locator('[data-editor]').getByText('placements++;').click();
  await expect(page.locator('[data-lit=running]')).toContainText('placements++');
  for (const [label, name] of Object.entries({ 'Move number': 'number', Row: 'row', Column: 'col' }))
    await page.getByLabel(label, { exact: true }).fill(name);
  const download = button(page.locator('[data-tracing]'), 'Download');
  const [copy] = await Promise.all([page.waitForEvent('download'), download.click()]);
  expect(copy.suggestedFilename()).toBe('Dfs.java');
  expect(readFileSync(await copy.path(), 'utf8')).toMatch(/placements\+\+;\n.*"@ " \+ number \+ " " \+ row/);

  await page.getByLabel('Paste all that it prints').fill(NO_UNDO);
  await expect(page.locator('[data-trace=faulty]')).toContainText('never tried (3,1)');
});
