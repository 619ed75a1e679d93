import { coordinatesOf } from '../../src/lib/engine/board/board.ts';
import { questionFor } from '../../src/lib/course/exercises/question.ts';
import { violations } from '../support/axe.ts';
import { answerRightly, another, expectMark, expectTally, pick, questionIn } from '../support/exercises.ts';
import { button, expect, overflowOf, test, visit } from '../support/page.ts';

const KEY = 'knights-tour-lab:progress';
const sheetIn = (page) => page.locator('[data-exercise]');
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const store = (page, text) => page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);

async function reset(page) {
  await button(page, 'Reset progress').click();
  await button(page, 'Yes, reset').click();
}

test('each kind is marked wrong with its reason, and then right, on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, '/en/practice/');
  const sheet = sheetIn(page);
  const fault = sheet.locator('[data-mark=fault]');

  const mistakes = {
    'Fill in s[]': async ({ answer }) => {
      await button(sheet, 'Check').click();
      const move = answer.findIndex((degree) => degree !== null) + 1;
      await expect(sheet.locator('[data-exit]')).toHaveCount(answer[move - 1]);
      return `so s[${move}] = ${answer[move - 1]}`;
    },
    'Choose the next square': async ({ run, position }) => {
      await pick(sheet, run, position.path.at(-2));
      return 'is already visited';
    },
    'Where does it retreat to?': async ({ run, position, lifted }) => {
      await pick(sheet, run, position.path.at(-1));
      await expect(sheet.locator('[data-retreat]')).toHaveCount(lifted.length);
      return 'is the dead end itself';
    },
    'Ten steps by hand': async () => {
      await button(sheet, 'Backtrack').click();
      return 'too soon to backtrack';
    },
    'Is there a tour?': async () => {
      while ((await questionIn(sheet)).answer !== 'colours') await another(sheet);
      await button(sheet, 'Yes').click();
      return 'Each move changes colour';
    },
  };

  for (const [title, err] of Object.entries(mistakes)) {
    await button(page, title).click();
    const reason = await err(await questionIn(sheet));
    await expect(sheet.locator('[data-mark=wrong]')).toContainText(reason);
    await expect(fault).toBeVisible();
    expect(await overflowOf(page)).toBe(0);
    await another(sheet);
    await answerRightly(sheet);
    await expectMark(sheet, 'right');
    await expectTally(sheet, 1, 2);
  }
  expect(await violations(page)).toEqual([]);
});

test('a retreat that goes on to a square just left says that it is free again', async ({ page }) => {
  await visit(page, '/en/learn/backtracking/');
  const sheet = page.locator('[data-exercise=retreat]');
  await expect(sheet).toContainText('each square that it leaves is free again');
  const { run, lifted, onward } = await questionIn(sheet);
  expect(lifted).toContain(onward);
  await answerRightly(sheet);
  await expect(sheet).toContainText(`has made (${coordinatesOf(run, onward)}) free again`);
});

test('ten steps can be done by keyboard, and a slip counts once', async ({ page }) => {
  await visit(page, '/zh/practice/?kind=trace&strategy=warnsdorff');
  const sheet = sheetIn(page);
  const { run, positions, answer } = questionFor('trace', 1, 'warnsdorff');
  await button(sheet, '回溯').press('Enter');
  await page.keyboard.press('Enter');
  await expectMark(sheet, 'wrong');
  await page.keyboard.press('Shift+Tab');

  let cursor = coordinatesOf(run, positions[0].path.at(-1));
  for (const { path } of positions.slice(1)) {
    const goal = coordinatesOf(run, path.at(-1));
    for (const [axis, keys] of [
      ['ArrowUp', 'ArrowDown'],
      ['ArrowLeft', 'ArrowRight'],
    ].entries()) {
      const change = goal[axis] - cursor[axis];
      for (let i = 0; i < Math.abs(change); i++) await page.keyboard.press(keys[Number(change > 0)]);
    }
    await page.keyboard.press('Enter');
    cursor = goal;
  }
  await expect(sheet.locator('[data-taken]')).toHaveAttribute('data-taken', String(answer.length));
  await expect(sheet.locator('[data-mark=wrong]')).toContainText('其中 1 步出过错');
  await expectTally(sheet, 0, 1);
});

test('progress is shared by two tabs, outlasts a reload, and can be reset', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await visit(tab, '/en/practice/?kind=exists');
  await answerRightly(sheetIn(page));
  await expectTally(sheetIn(other), 1, 1);
  await answerRightly(sheetIn(other));
  await expectTally(sheetIn(page), 2, 2);
  await page.reload();
  await expectTally(sheetIn(page), 2, 2);
  await reset(page);
  for (const tab of [page, other]) await expectTally(sheetIn(tab), 0, 0);
  expect(await stored(page)).toBeNull();
});

test('corrupt progress is replaced, and a later version’s is left alone', async ({ page }) => {
  await visit(page, '/en/practice/?kind=exists');
  const sheet = sheetIn(page);
  await store(page, '{"version":1,"less');
  await visit(page, '/en/practice/?kind=exists');
  await answerRightly(sheet);
  expect(JSON.parse(await stored(page)).lessons).toEqual({ practice: { exists: { right: 1, tried: 1 } } });

  const later = '{"version":2,"badges":[]}';
  await store(page, later);
  await another(sheet);
  await answerRightly(sheet);
  await expect(sheet.locator('[data-unsaved]')).toContainText('newer version');
  await reset(page);
  expect(await stored(page)).toBe(later);
});

for (const [name, block] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
})) {
  test(`${name} storage costs only the progress`, async ({ page }) => {
    await page.addInitScript(block);
    await visit(page, '/en/practice/?kind=exists');
    const sheet = sheetIn(page);
    await answerRightly(sheet);
    await another(sheet);
    await answerRightly(sheet);
    await expectTally(sheet, 2, 2);
    await expect(sheet.locator('[data-unsaved]')).toContainText('not saving');
    await reset(page);
    await expectTally(sheet, 0, 0);
  });
}
