import { coordinatesOf } from '../../src/lib/engine/board/board.ts';
import { writeLesson } from '../../src/lib/teach/address.ts';
import { holedQuestionsFor } from '../../src/lib/teach/holed-questions.ts';
import { STANDARD_PLAN } from '../../src/lib/teach/lesson-plan.ts';
import { SCENE_NAMES, SCENES } from '../../src/lib/teach/scenes.ts';
import { worksheetFor } from '../../src/lib/teach/worksheet.ts';
import { sceneText } from '../../src/lib/teach/words/scenes.ts';
import { search } from '../../src/lib/index.ts';
import {
  button,
  enter,
  expect,
  expectCounters,
  expectStep,
  smallestTextOnPictures,
  test,
  visit,
} from '../support/page.ts';
import { spaced } from '../support/printers.ts';

/** The parts of the slide that leave the screen or run into the next part. */
const misfitsIn = (page) =>
  page.locator('[data-scene]').evaluate((slide) => {
    const misfits = [];
    let floor = 0;
    for (const part of slide.children) {
      const inside = [part, ...part.querySelectorAll('svg, dd, li, p, strong, code')];
      const boxes = inside.map((one) => one.getBoundingClientRect()).filter(({ height }) => height > 1);
      const fits = ({ top, left, right, bottom }) =>
        top >= floor - 1 && left >= 0 && right <= innerWidth && bottom <= innerHeight;
      if (!boxes.every(fits)) misfits.push(part.textContent);
      floor = Math.max(...boxes.map(({ bottom }) => bottom));
    }
    return misfits;
  });

const expectLine = (page, language, { scene, beat }) =>
  expect(page.locator('[data-line]')).toHaveText(sceneText[language][scene].lines[beat]);

const atRest = (page) => expect(page.locator('[data-settled=false]')).toHaveCount(0);

test('PageDown alone runs every scene from first to last, and every beat fits 1024x768', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const cues = SCENE_NAMES.flatMap((scene) => SCENES[scene].beats.map((_, beat) => ({ scene, beat })));
  await visit(page, `/en/teach/?${writeLesson(SCENE_NAMES)}`);
  expect(page.workers()).toEqual([]);
  await button(page, 'Start the lesson').click();
  for (const cue of cues) {
    await expectLine(page, 'en', cue);
    await atRest(page);
    expect(await misfitsIn(page), writeLesson(null, cue)).toEqual([]);
    if (!['listing', 'lab', 'link', 'whole'].includes(SCENES[cue.scene].beats[cue.beat].picture))
      expect(await smallestTextOnPictures(page), writeLesson(null, cue)).toBeGreaterThanOrEqual(15);
    const [bar, heading] = [
      await button(page, 'Leave (Esc)').boundingBox(),
      await page.locator('[data-scene] h2').boundingBox(),
    ];
    expect(bar.y + bar.height).toBeLessThanOrEqual(heading.y);
    if (cue.scene === 'chart') await expect.poll(() => page.workers()).toEqual([]);
    if (cue.scene === 'chart')
      await expect(page.locator('[data-scene] [data-series]')).toHaveCount(cue.beat + 1);
    if (cue.scene === 'no-tour' && cue.beat === 1)
      await expectCounters(page, 'right', { placements: 1829421 });
    await page.keyboard.press('PageDown');
  }
  await expect(page).toHaveURL(`/en/teach/?${writeLesson(SCENE_NAMES, cues.at(-1))}`);
  await page.keyboard.press('Escape');
  await expect(button(page, `Go on with scene ${SCENE_NAMES.length}`)).toBeVisible();
  await expect(page).toHaveURL(`/en/teach/?${writeLesson(SCENE_NAMES)}`);
  await expect.poll(() => page.workers()).toEqual([]);
});

for (const [width, height] of [
  [1366, 768],
  [1920, 1080],
  [360, 740],
]) {
  test(`the scenes with two boards fit ${width}x${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const scene of ['race&beat=2', 'no-tour&beat=2', 'elsewhere&beat=4']) {
      await visit(page, `/en/teach/?scene=${scene}`);
      await expect(page.locator('[data-scene] [data-lane]')).toHaveCount(2);
      await atRest(page);
      expect(await misfitsIn(page), scene).toEqual([]);
    }
  });
}

test('an address opens a beat at 4K; s[] is hidden until asked for, and a run stops on its step', async ({
  page,
}) => {
  await page.setViewportSize({ width: 3840, height: 2160 });
  await visit(page, '/zh/teach/?scene=exits');
  const degrees = page.locator('[data-scene] [data-candidate]');
  await expectLine(page, 'zh', { scene: 'exits', beat: 0 });
  await expect(degrees).toHaveCount(0);
  const name = page.locator('[data-scene]').getByText('出口少的先走', { exact: true });
  await expect(name).toBeHidden();
  await page.keyboard.press('Space');
  await expect(name).toBeVisible();
  await expect(degrees).toHaveText([...'37753']);
  expect(await misfitsIn(page)).toEqual([]);
  expect((await page.locator('[data-scene] [data-surface]').boundingBox()).height).toBeGreaterThan(2160 / 2);

  await page.keyboard.press('Shift+ArrowRight');
  await expectStep(page, 3);
  await expectLine(page, 'zh', { scene: 'exits', beat: 1 });
  for (const key of ['PageUp', 'ArrowLeft']) await page.keyboard.press(key);
  await expectLine(page, 'zh', { scene: 'whole', beat: 3 });

  await page.keyboard.press('Escape');
  await page.waitForFunction(() => !document.fullscreenElement);
  await page.setViewportSize({ width: 1024, height: 768 });
  await visit(page, '/zh/teach/?scene=dead-end&beat=2');
  await expectStep(page, 24);
  await page.keyboard.press('Enter');
  await expectStep(page, 26);
});

test('a vote shows its options and then marks one; the code’s run stops on its line', async ({ page }) => {
  const options = page.locator('[data-option]');
  const marked = options.filter({ has: page.getByRole('img', { name: 'the right answer' }) });
  await visit(page, '/en/teach/?plan=tree&scene=return');
  await expect(page.locator('[data-place]')).toHaveText('Not in the plan');
  await expect(options).toHaveText(['A Move 1', 'B Move 7', 'C Move 8']);
  await expect(marked).toHaveCount(0);
  await page.keyboard.press('PageDown');
  await expect(marked).toHaveText('C Move 8');
  await expect(page.locator('[data-settled=true]')).toHaveAttribute('data-step', '127');
  await page.keyboard.press('Shift+ArrowRight');
  await expect(page.locator('[data-settled=true]')).toHaveAttribute('data-step', '128');
});

const tickBox = (page, name) => page.getByRole('checkbox', { name, exact: true });
const plannedTitles = (page) => page.locator('[data-planned] h2');

test('a double click moves a scene two places, even where the page cannot scroll along', async ({ page }) => {
  await visit(page, '/en/teach/?plan=puzzle,plain,dead-end');
  await button(page, 'Move earlier: The first dead end').dblclick();
  await expect(page).toHaveURL('/en/teach/?plan=dead-end,puzzle,plain');
});

test('a teacher’s plan drives the page and the show, and survives reload, Back and the language switch', async ({
  page,
}) => {
  const status = page.locator('article [role=status]');
  await visit(page, '/en/teach/?plan=puzzle,plain,dead-end');
  await tickBox(page, 'The colours').check();
  await tickBox(page, 'Plain DFS').uncheck();
  await expect(page.locator('[data-warning]')).toHaveText('Needs “Plain DFS” before it.');
  await expect(status).toContainText('“The first dead end” needs “Plain DFS” before it.');

  await button(page, 'Move earlier: The colours').focus();
  for (const place of [2, 1, 1]) {
    await page.keyboard.press('Enter');
    await expect(status).toContainText(`“The colours” is now scene ${place} of 3.`);
  }
  await button(page, 'Move later: The puzzle').click();
  const address = 'teach/?plan=colours,dead-end,puzzle';
  const titles = ['1. The colours', '2. The first dead end', '3. The puzzle'];
  await expect(page).toHaveURL(`/en/${address}`);
  await expect(page.locator('[data-total]')).toHaveText('3 scenes, 10 minutes');
  await expect(page.locator('[data-planned] .note')).toHaveText(['0–5 min', '5–8 min', '8–10 min']);

  await visit(page, page.url());
  await expect(plannedTitles(page)).toHaveText(titles);
  await button(page, 'Standard plan').click();
  await expect(page).toHaveURL('/en/teach/');
  await expect(plannedTitles(page)).toHaveCount(STANDARD_PLAN.length);
  await page.goBack();
  await expect(plannedTitles(page)).toHaveText(titles);

  await page.getByRole('link', { name: '中文' }).click();
  await expect(page).toHaveURL(`/zh/${address}`);
  await button(page, '开始上课').click();
  await expectLine(page, 'zh', { scene: 'colours', beat: 0 });
  await expect(page.locator('[data-place]')).toHaveText('1/3');
});

test('Back ends the show, B blanks it, and a plan outlasts a look at the worksheets', async ({ page }) => {
  await visit(page, '/en/teach/?plan=dead-end,lab');
  await button(page, 'Start the lesson').click();
  await expectStep(page, 23);
  await page.keyboard.press('b');
  await expect(page.locator('[data-scene]')).toHaveCSS('opacity', '0');
  await page.keyboard.press('PageDown');
  await expect(page.locator('[data-scene]')).toHaveCSS('opacity', '1');
  await expectLine(page, 'en', { scene: 'dead-end', beat: 0 });
  await expectStep(page, 23);
  await page.goBack();
  await expect(page.locator('[data-scene]')).toHaveCount(0);

  await page.getByRole('link', { name: 'Worksheets' }).click();
  await page.getByRole('link', { name: 'Lesson plan' }).click();
  await button(page, 'Back to your own plan').click();
  await expect(page).toHaveURL('/en/teach/?plan=dead-end,lab');
});

test('a bad plan keeps its good scenes, and a copied link lists even the standard plan', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, '/en/teach/?plan=tree,nonsense,tree');
  await expect(page.getByRole('alert')).toContainText(/“nonsense”.*repeats “The search tree”/s);
  await expect(plannedTitles(page)).toHaveText(['1. The search tree']);
  await expect(tickBox(page, 'The search tree')).toBeDisabled();

  await visit(page, '/en/teach/?plan=');
  await expect(page.getByRole('alert')).toContainText('this is the standard plan');
  await button(page, 'Copy link to this plan').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain(`/en/teach/?plan=${STANDARD_PLAN}`);
});

/** What the key must say, blank by blank. */
function answersTo(question) {
  const { kind, run, answer } = question;
  const name = (square) => `(${coordinatesOf(run, square)})`;
  if (kind === 'exists') return [answer];
  if (kind === 'next') return [name(answer)];
  if (kind === 'retreat') return [name(answer), name(question.onward)];
  if (kind === 'trace')
    return answer.map((step, i) =>
      step === 'backtrack' ? `× ${name(question.positions[i].path.at(-2))}` : name(step),
    );
  const turns = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((s) => answer.flatMap((own, i) => (own === s ? i + 1 : [])));
  return [...answer.map((degree) => String(degree ?? '–')), turns.join(', ')];
}

async function expectPages(page, count) {
  for (const format of ['A4', 'Letter']) {
    const pdf = (await page.pdf({ format })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(count);
  }
}

test('a seed reproduces its sheet, the key is the engine’s, and each prints on two pages', async ({
  page,
}) => {
  const paths = () =>
    page.locator('[data-question] .line').evaluateAll((all) => all.map((one) => one.getAttribute('d')));
  const answers = page.locator('[data-answer]');
  await visit(page, '/en/teach/worksheet/?seed=2026');
  await expect(page.locator('[data-stamp]')).toHaveText([/Seed 2026 /, /Seed 2026 /]);
  await expect(answers).toHaveCount(0);
  await expect(page.locator('[data-question] [data-colour]')).toHaveCount(0);
  const printed = await paths();
  await expectPages(page, 2);

  await button(page, 'New sheet').click();
  await expect(page).not.toHaveURL(/seed=2026$/);
  expect(await paths()).not.toEqual(printed);
  await enter(page, 'Seed', 'B2026010112345');
  await expect(page).toHaveURL(/\?seed=B2026010112345$/);
  await expect(page.locator('[data-stamp]').first()).toContainText('Seed B2026010112345 ');
  expect(await paths()).not.toEqual(printed);
  await enter(page, 'Seed', '2026');
  await expect.poll(paths).toEqual(printed);

  await button(page, 'Answer key').click();
  await expect(page).toHaveURL(/\?seed=2026&part=key$/);
  await expect(page.locator('[data-stamp]')).toHaveText([/Seed 2026 /, /Seed 2026 /]);
  expect(await answers.evaluateAll((all) => all.map(({ dataset }) => dataset.answer))).toEqual(
    worksheetFor(2026).flat().flatMap(answersTo),
  );
  await expectPages(page, 2);

  await page.getByRole('link', { name: '中文' }).click();
  await button(page, '题目').click();
  expect(await paths()).toEqual(printed);
  await expectPages(page, 2);
  await page.getByRole('link', { name: '教案' }).click();
  await button(page, '开始上课').waitFor();
  await expectPages(page, 3);
});

test('a page of boards with holes prints as a third, and its key leads to their check', async ({ page }) => {
  await visit(page, '/en/teach/worksheet/?seed=2026');
  await page.getByLabel('Add a page of boards with holes').check();
  await expect(page).toHaveURL(/\?seed=2026&withHoles=true$/);
  await expect(page.locator('[data-holes]')).toHaveCount(2);
  await expect(page.locator('[data-answer]')).toHaveCount(0);
  await expectPages(page, 3);

  const [{ trial }] = holedQuestionsFor(2026);
  await button(page, 'Answer key').click();
  await page.getByRole('link', { name: 'Check an answer' }).first().click();
  await page.getByLabel('Your program, or what it printed').fill(spaced(search(trial).board));
  await expect(page.locator('[data-verdict=pass]')).toContainText('5×5 with 5 holes');
  await expect(page.locator('[data-holes]')).toHaveAttribute('data-holes', '5');
});
