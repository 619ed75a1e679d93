import { gzipSync } from 'node:zlib';
import { readFileSync } from 'node:fs';
import { FAULTS } from '../../src/lib/course/clinic/faulty-program.ts';
import { statementText } from '../../src/lib/course/recursion/down/program.ts';
import { completeQuestion, predictQuestion } from '../../src/lib/course/recursion/down/questions.ts';
import { another, answerRightly, diagnose, expectMark, pick } from '../support/exercises.ts';
import { LANGUAGES, LESSON_FILES, readLesson, slugOf } from '../support/lessons.ts';
import {
  button,
  exactly,
  expect,
  expectCounters,
  expectFailure,
  expectStep,
  test,
  unfold,
  visit,
  wakeFigures,
} from '../support/page.ts';
import { answerPuzzleRightly } from '../support/puzzle-exercises.ts';

const LESSON = '/en/learn/fewest-exits-first/';

const exercisesIn = (number) =>
  readLesson('en', LESSON_FILES[number - 1]).match(/^<(Exercise|BugClinic)/gm)?.length ?? 0;

async function nameTheBugs(clinic) {
  const fault = await clinic.getAttribute('data-fault');
  await diagnose(
    clinic,
    FAULTS.find((other) => other !== fault),
  );
  await expectMark(clinic, 'wrong');
  // Only a first guess is scored.
  for (let program = 0; program < FAULTS.length; program++) {
    const shown = await clinic.getAttribute('data-fault');
    await another(clinic);
    await expect(clinic).not.toHaveAttribute('data-fault', shown);
    await diagnose(clinic);
  }
}

async function mendTheRule(sheet) {
  await sheet.scrollIntoViewIfNeeded();
  await sheet.getByRole('textbox').fill('exits * 100 - home + edge');
  await sheet.locator('.primary').click();
  await expectMark(sheet, 'right');
}

async function removeACorner(sheet) {
  await sheet.scrollIntoViewIfNeeded();
  await sheet.locator('[data-drawing] [data-surface]').click({ position: { x: 20, y: 20 } });
  await sheet.locator('.primary').click();
  await expectMark(sheet, 'right');
}

async function answerTheCall(sheet) {
  const seed = Number(await sheet.getAttribute('data-seed'));
  const { body, blank } = completeQuestion(seed);
  const isPrediction = (await sheet.getAttribute('data-call-exercise')) === 'predict';
  await button(sheet, isPrediction ? predictQuestion(seed).output : statementText(body[blank], 'c')).click();
  await expectMark(sheet, 'right');
}

async function goOn(page) {
  const next = page.locator('a[rel=next]');
  const title = await next.evaluate(({ lastChild }) => lastChild.textContent.trim());
  await next.click();
  await expect(page.locator('h1')).toHaveText(title);
  await wakeFigures(page);
}

/** Without their captions. Those in folds count too. */
const figuresTallerThanScreen = (page) =>
  page.evaluate(() => {
    for (const fold of document.querySelectorAll('article > details')) fold.open = true;
    return [...document.querySelectorAll('[data-presentable]')]
      .filter(({ offsetHeight }) => offsetHeight > innerHeight)
      .map(({ offsetHeight, innerText }) => `${offsetHeight} px: ${innerText.slice(0, 60)}`);
  });

for (const language of LANGUAGES) {
  test(`a student goes through the course on a phone in ${language}, does every exercise, and can reset`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await visit(page, `/${language}/learn/the-puzzle/`);
    for (let number = 1; number <= LESSON_FILES.length; number++) {
      await expect(page.locator('nav.note')).toContainText(new RegExp(`(Lesson|第) ${number} `));
      expect(await figuresTallerThanScreen(page), `lesson ${number}`).toEqual([]);
      for (const sheet of await exactly(exercisesIn(number), page.locator('[data-exercise]'))) {
        await ((await sheet.getAttribute('data-exercise')) === 'bugs'
          ? nameTheBugs(sheet)
          : answerRightly(sheet));
        await expectMark(sheet, 'right');
      }
      for (const sheet of await page.locator('[data-call-exercise]').all()) await answerTheCall(sheet);
      for (const sheet of await page.locator('[data-rule-exercise]').all()) await mendTheRule(sheet);
      for (const sheet of await page.locator('[data-holes-exercise]').all()) await removeACorner(sheet);
      for (const sheet of await page.locator('[data-puzzle-exercise]').all())
        await answerPuzzleRightly(sheet);
      await goOn(page);
      while (page.url().includes('/stage-')) {
        await expect(page.locator('[data-editor]')).toBeVisible();
        expect(await figuresTallerThanScreen(page), page.url()).toEqual([]);
        await goOn(page);
      }
    }
    await expect(page).toHaveURL(/glossary/);
    await visit(page, '/en/learn/');
    await expect(page.locator('[data-done]')).toHaveCount(LESSON_FILES.length);
    await button(page, 'Reset progress').click();
    await button(page, 'Yes, reset').click();
    await expect(page.locator('[data-done]')).toHaveCount(0);
  });
}

test('the puzzle is played by hand, and the computer finishes it or proves that it cannot', async ({
  page,
}) => {
  await visit(page, '/en/learn/the-puzzle/');
  const game = page.locator('[data-play]');
  const size = { rows: 5, cols: 5 };
  // The third is no knight's move, and is refused.
  for (const square of [0, 7, 8, 4]) await pick(game, size, square);
  await expect(game.locator('[data-number]')).toHaveCount(3);
  await button(game, 'Undo').click();
  await button(game, 'Hint').click();
  await expect(game.locator('[data-candidate]')).toHaveCount(5);
  await button(game, 'Let the computer go on from here').click();
  await expect(game).toHaveAttribute('data-play', 'tour');

  await button(game, 'Start again').click();
  await button(game, 'Undo').click();
  // This cuts off the corner (5,1).
  for (const square of [12, 3, 6, 17, 24, 13, 2, 11]) await pick(game, size, square);
  await button(game, 'Let the computer go on from here').click();
  await expect(game).toHaveAttribute('data-play', 'exhausted');

  await button(game, 'Start again').click();
  await button(game, 'Undo').click();
  // (1,2) has the wrong colour, so no hint could help.
  await pick(game, size, 1);
  await button(game, 'Hint').click();
  await expect(game).toContainText('No path from this start can be finished.');
  await expect(game.locator('[data-candidate]')).toHaveCount(0);
});

test('the prose points into a figure, figures take keys one at a time, and a switch of language keeps the place', async ({
  page,
}) => {
  await visit(page, LESSON);

  await expect(page.getByText('Six exits feel safer')).toBeHidden();
  await button(page, 'The square with 6 exits').click();
  await expect(page.getByText('Six exits feel safer')).toBeVisible();

  const [first, toggled] = await page.locator('figure', { has: page.locator('[data-lane]') }).all();
  const words = (name) => page.getByRole('link', { name, exact: true });
  await words('(1,5)').hover();
  await expect(first.locator('[data-cued]')).toHaveAttribute('data-cued', '1,5');
  await words('move 2 goes first').press('Enter');
  await expectStep(first, 3);
  await expect(first).toBeInViewport({ ratio: 0.9 });
  // That entry of s[] belongs to another step.
  await words('move 6').hover();
  await expect(first.locator('[data-cued], [data-exit]')).toHaveCount(0);
  await words('move 6').click();
  await expect(first.locator('[data-exit]')).toHaveCount(3);

  await pick(toggled.locator('[data-lane=left]'), { rows: 6, cols: 6 }, 15);
  await button(toggled, 'Plain DFS').click();
  await words('it has finished').click();
  await expect(toggled.locator('[data-lane=right] [data-outcome=tour]')).toBeVisible();
  await expectCounters(toggled, 'right', { backtracks: 0 });

  // At its own pace it gets through 10,808 steps.
  await button(toggled, 'Play').click();
  await expect(toggled.locator('[data-outcome=tour]')).toHaveCount(2, { timeout: 90_000 });
  await expectCounters(toggled, 'left', { backtracks: 5386 });
  await button(toggled, 'Fewest exits first').click();
  await page.keyboard.press('Home');
  await expectStep(toggled, 0);
  await expectStep(first, 2);

  await page
    .getByRole('heading', { name: 'Turn the rule round' })
    .evaluate((heading) => heading.scrollIntoView());
  await page.getByRole('link', { name: '中文' }).click();
  await expect(page.getByRole('heading', { name: '把规则反过来' })).toBeInViewport();
});

test('a figure wakes as the reader nears it, or follows a link into it', async ({ page }) => {
  await page.goto(LESSON);
  const figures = page.locator('main figure');
  await expect(figures.first().locator('[data-asleep]')).toHaveCount(0);
  await page.getByRole('link', { name: 'it has finished' }).dispatchEvent('click');
  await expectStep(figures.filter({ hasText: 'Press play to race them' }), 36);
  await expect(figures.last().locator('[data-asleep]')).toHaveCount(1);
  await figures.last().scrollIntoViewIfNeeded();
  await expect(figures.last().locator('[data-asleep]')).toHaveCount(0);
});

test('only a figure on screen starts its workers', async ({ page }) => {
  // Short enough to hold no figure at first, and then only one.
  await page.setViewportSize({ width: 1366, height: 200 });
  const started = [];
  page.on('worker', (worker) => started.push(worker));
  await visit(page, LESSON);
  const races = page.locator('figure:has([data-lane])');
  expect(await races.count()).toBeGreaterThan(2);
  // By the time that this figure has run to its end, any other would have started too.
  await button(await unfold(races.first()), 'Jump to the end').click();
  await expectStep(races.first(), 64);
  expect(started).toHaveLength(1);
});

test('a figure that crashes says why, spares the rest of the lesson, and can be tried again', async ({
  page,
  failures,
}) => {
  // Short enough that no other figure is on screen, and redrawn.
  await page.setViewportSize({ width: 1366, height: 200 });
  await visit(page, LESSON);
  const races = page.locator('figure:has([data-lane])');
  const count = await races.count();
  // At its end it has nothing left to explore, so it is redrawn only when asked.
  await button(await unfold(races.first()), 'Jump to the end').click();
  await expectStep(races.first(), 64);
  // Drawing a step needs such an array.
  await page.evaluate(() => {
    window.realArray = Int32Array;
    window.Int32Array = function () {
      throw (window.planted ??= new Error('No memory'));
    };
  });
  await button(races.first(), 'Step back').click();
  await expect(page.getByRole('alert')).toContainText(/stopped working.*Cause: No memory/s);
  await expect(races).toHaveCount(count - 1);
  await page.evaluate(() => void (window.Int32Array = window.realArray));
  await button(page, 'Try again').click();
  await button(races.first(), 'Step back').click();
  await expectStep(races.first(), 62);
  await expectFailure(failures, 'No memory');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the prose, its mathematics and the first frames are there', async ({ page }) => {
    await page.goto(LESSON);
    await expect(page.locator('[data-candidate] text').first()).toHaveText('3');
    await expect(page.locator('math').first()).toBeVisible();
    await page.getByText('Show the answer').first().click();
    await expect(page.getByText('Six exits feel safer')).toBeVisible();
  });
});

test('each lesson loads at most 250 kB of gzipped script before its lazy parts', async ({ page }) => {
  const sizes = {};
  // Too short for any figure to come near the screen.
  await page.setViewportSize({ width: 360, height: 100 });
  for (const slug of LESSON_FILES.map(slugOf)) {
    await visit(page, `/zh/learn/${slug}/`);
    const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    const scripts = new Set(urls.map((url) => new URL(url).pathname).filter((path) => path.endsWith('.js')));
    sizes[slug] = [...scripts]
      .map((path) => gzipSync(readFileSync(`build${path}`)).length)
      .reduce((a, b) => a + b);
  }
  expect(Math.max(...Object.values(sizes)), JSON.stringify(sizes)).toBeLessThanOrEqual(250_000);
});
