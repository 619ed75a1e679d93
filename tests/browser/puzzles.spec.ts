import { readFileSync } from 'node:fs';
import {
  button,
  enter,
  expect,
  expectCounters,
  expectStep,
  lane,
  lookInside,
  test,
  unfold,
  visit,
} from '../support/page.ts';

const countsIn = (board) =>
  board.locator('[data-count]').evaluateAll((all) => all.map(({ dataset }) => Number(dataset.count)));

test('a race of queens runs from its address, shows its counts and its tree, and starts anew on another size', async ({
  page,
}) => {
  await visit(page, '/en/puzzles/?puzzle=queens&n=20&step=end');
  await unfold(page);
  await expectCounters(page, 'left', { placements: 199_635, backtracks: 199_615 });
  await expectCounters(page, 'right', { placements: 145, backtracks: 125 });

  await enter(page, 'Queens, 1 to 40', '41');
  await expect(page.getByRole('alert')).toContainText('40');
  await enter(page, 'Queens, 1 to 40', '8');
  await expectStep(page, 0);
  await enter(page, 'Go to step', '3');
  await expectStep(page, 3);
  expect(await countsIn(lane(page, 'right'))).toEqual([3, 3, 1, 3, 4]);
  await expect(lane(page, 'right').locator('[data-chosen]')).toHaveAttribute('data-chosen', '5');
  expect(await countsIn(lane(page, 'left'))).toEqual([]);

  await button(page, 'Next backtrack').click();
  await expectStep(page, 6);
  await expect(lane(page, 'left').locator('[data-retreat]')).toHaveCount(1);
  await lookInside(page, 'Search tree');
  await page.getByRole('button', { name: 'Dead branch at (5,4): 1 placement' }).click();
  await expectStep(page, 5);
  await expect(page.locator('[data-other-lane]')).toHaveText('Fewest candidates 0 backtracks');
  await expect(page).toHaveURL(/n=8&view=tree&step=5$/);

  await page.goBack();
  await expectCounters(page, 'left', { placements: 199_635 });
});

test('a search goes on past its limit, and a class is asked with the counts hidden', async ({ page }) => {
  await visit(page, '/en/puzzles/?n=8&limit=20&step=end');
  await lane(page, 'left').getByRole('button', { name: 'Go on to 200' }).click();
  await expectCounters(page, 'left', { placements: 113 });
  await expectCounters(page, 'right', { placements: 75 });
  await enter(page, 'Queens, 1 to 40', '9');
  await expect(page).toHaveURL(/n=9&limit=20$/);

  await visit(page, '/en/puzzles/');
  await expectStep(page, 6);
  await page.keyboard.press('Home');
  await button(page, 'Present').click();
  await page.keyboard.press('PageDown');
  await expectStep(page, 1);
  await page.keyboard.press('a');
  await expect(page.locator('[data-count], [data-chosen]')).toHaveCount(0);
  await page.keyboard.press('PageDown');
  await expect(page.locator('[data-count]')).toHaveCount(7);
  await expectStep(page, 1);
});

test('a step is shared as a link, an embed, a picture and an animation', async ({ page }) => {
  await visit(page, '/en/puzzles/?n=6&step=4');
  await unfold(page);
  await expectStep(page, 4);
  await button(page, 'Share or export').click();
  await expect(page.getByLabel('Link to step 4')).toHaveValue(/\/en\/puzzles\/\?puzzle=queens&n=6&step=4$/);
  const snippet = await page.getByLabel('Embed in a course page').inputValue();

  await button(page, 'Export').click();
  async function save(name) {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
    return [file.suggestedFilename(), readFileSync(await file.path(), 'utf8')];
  }
  expect(await save('Save SVG')).toEqual([
    'queens-6-plain-fewest-step-4.svg',
    expect.stringContaining('6 queens · step 4'),
  ]);
  expect(await save('Save GIF')).toEqual([
    'queens-6-plain-fewest-steps-0-4.gif',
    expect.stringMatching(/^GIF89a/),
  ]);

  await visit(page, /src="([^"]+)"/.exec(snippet)[1].replaceAll('&amp;', '&'));
  await expectCounters(page, 'right', { placements: 4 });
  await expect(page.getByRole('link')).toHaveAttribute('href', /puzzles\/\?puzzle=queens&n=6&step=4$/);
});
