import { violations } from '../support/axe.ts';
import { another, expectMark, expectTally, pick } from '../support/exercises.ts';
import { button, expect, overflowOf, test, visit } from '../support/page.ts';
import { answerPuzzleRightly, puzzleQuestionIn } from '../support/puzzle-exercises.ts';

const sheetIn = (page) => page.locator('[data-puzzle-exercise]');

test('the next row is picked by keys, then shows the counts, and the place outlasts a reload', async ({
  page,
}) => {
  await visit(page, '/en/practice/?kind=next-slot');
  const sheet = sheetIn(page);
  const { offered, answer } = await puzzleQuestionIn(sheet);
  await expect(sheet.locator('[data-count]')).toHaveCount(0);
  await sheet.focus();
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(sheet).toContainText('That row has its queen');

  const { slot: wrong } = offered.find(({ slot }) => slot !== answer);
  for (const key of [...Array(wrong).fill('ArrowDown'), 'Enter']) await page.keyboard.press(key);
  await expect(sheet.locator('[data-mark=wrong]')).toContainText(
    new RegExp(`Row ${wrong + 1} has.*Row ${answer + 1} has`),
  );
  await expect(sheet.locator('[data-count]')).toHaveText(
    offered.map(({ candidates }) => `${candidates.length}`),
  );
  const dots = await sheet
    .locator('.dots')
    .evaluateAll((all) => all.map((path) => path.getAttribute('d')).join(''));
  expect(dots.match(/M/g)).toHaveLength(offered.flatMap(({ candidates }) => candidates).length);

  await visit(page, page.url());
  await expect(sheet).toHaveAttribute('data-seed', '2');
  await answerPuzzleRightly(sheet);
  await expectMark(sheet, 'right');
  await expectTally(sheet, 1, 2);
});

test('on a phone, digits to undo are tapped, a given is not, and the ticks outlast a switch of language', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, '/zh/practice/?kind=undo&puzzle=sudoku');
  const sheet = sheetIn(page);
  const tap = (cell) => pick(sheet, { rows: 9, cols: 9 }, cell);
  const { puzzle, listed, answer } = await puzzleQuestionIn(sheet);
  await tap(puzzle.grid.search(/[1-9]/));
  await expect(sheet).toContainText('这是已知数');
  await sheet.locator('.primary').click();
  await expect(sheet).toContainText('请至少勾选');
  for (const { slot } of [...answer, listed[0]]) await tap(slot);

  await page.getByRole('link', { name: 'English' }).click();
  await button(sheet, 'Check').click();
  await expect(sheet.locator('[data-mark=wrong]')).toContainText(
    new RegExp(`Placement ${listed[0].number} on \\S+ stays`),
  );
  await expect(sheet.locator('[data-retreat]')).toHaveCount(answer.length);
  expect(await overflowOf(page)).toBe(0);
  expect(await violations(page)).toEqual([]);

  await another(sheet);
  await answerPuzzleRightly(sheet);
  await expectMark(sheet, 'right');
  await expectTally(sheet, 1, 2);
});
