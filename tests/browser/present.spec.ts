import { diagnose } from '../support/exercises.ts';
import {
  afterFrames,
  button,
  exactly,
  expect,
  expectStep,
  lane,
  smallestTextOnPictures,
  test,
  unfold,
  visit,
} from '../support/page.ts';

/** The size of the text and the place of Step, once the presenter has had its turn to fit them. */
async function presentedLayout(page, step = 'Step') {
  await page.waitForFunction(() => document.fullscreenElement);
  await afterFrames(page);
  await afterFrames(page);
  const size = await page.evaluate(() => document.documentElement.style.fontSize);
  return [size, await button(page.locator('[data-presenting]'), step).boundingBox()];
}

test('one key presents the compare page, a clicker steps it, and the class can be asked', async ({
  page,
}) => {
  await visit(page, '/en/compare/?board=8x8');
  await page.keyboard.press('f');
  await expect(page.getByLabel('Examples')).toBeHidden();
  for (const key of ['Space', 'Enter', 'ArrowRight', 'PageDown', 'PageUp', 'ArrowLeft'])
    await page.keyboard.press(key);
  await expectStep(page, 2);

  await page.keyboard.press('?');
  await expect(page.getByRole('table', { name: 'Keys' })).toContainText('PageDown');
  await page.keyboard.press('?');

  const answers = lane(page, 'right').locator('[data-candidate]');
  await page.keyboard.press('a');
  await expect(answers).toHaveCount(0);
  await expect(lane(page, 'right').locator('[data-options=by-move]')).toBeHidden();
  await page.keyboard.press('PageDown');
  await expect(answers).toHaveText([...'37753']);
  await expectStep(page, 2);
  await page.keyboard.press('PageDown');
  await expectStep(page, 3);
  await expect(answers).toHaveCount(0);

  await page.keyboard.press('f');
  await expect(page.getByLabel('Examples')).toBeVisible();
  await expect(answers).not.toHaveCount(0);
});

for (const [width, height] of [
  [1024, 768],
  [3840, 2160],
]) {
  test(`at ${width}x${height} a presented figure fills the screen and no more`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await visit(page, '/zh/learn/fewest-exits-first/');
    const figure = page
      .locator('figure', { has: page.locator('[data-lane=left] + [data-lane=right]') })
      .first();
    await button(await unfold(figure), '全屏').click();
    for (const part of await exactly(2, figure.locator('[data-lane]')))
      await expect(part).toBeInViewport({ ratio: 1 });
    expect((await figure.locator('[data-surface]').first().boundingBox()).height).toBeGreaterThan(
      0.44 * height,
    );
    expect((await figure.locator('[data-counter]').first().boundingBox()).height).toBeGreaterThan(
      height / 30,
    );
    const before = await presentedLayout(page, '下一步');
    await page.keyboard.press('End');
    await expect(figure.locator('[data-outcome=tour]')).toHaveCount(2);
    expect(await presentedLayout(page, '下一步')).toEqual(before);
  });
}

test('a tour, or a limit, neither shrinks the presented text nor moves Step', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const [address, end] of [
    ['compare/', 57],
    ['compare/?show=right&view=code&limit=99', 25],
    ['compare/?limit=30', 40],
    ['puzzles/', 218],
  ]) {
    await visit(page, `/en/${address}`);
    await page.locator(address.includes('view') ? '.pane' : '[data-settled=true]').waitFor();
    await page.keyboard.press('f');
    const before = await presentedLayout(page);
    await page.keyboard.press('End');
    await expectStep(page, end);
    expect(await presentedLayout(page), address).toEqual(before);
  }
});

test('a screen reader hears each step, and at speed only a summary', async ({ page }) => {
  await page.clock.install();
  await visit(page, '/en/compare/?board=8x8&speed=100');
  const heard = page.locator('[data-announcer]');
  await page.keyboard.press('ArrowRight');
  await expect(heard).toHaveText(/^Plain DFS: Put the knight on the start.* Fewest exits first: Put/);
  await page.keyboard.press('Space');
  await expect(page.locator('[data-lane=left] [data-heat]')).toBeAttached();
  await expect(heard).not.toContainText('Move');
  await page.clock.fastForward(6000);
  await expect(heard).toHaveText(/^Plain DFS: [\d,]+ placements, [\d,]+ backtracks?\./);
});

const EXITS = '/en/compare/?board=8x8&step=8&view=stack&inspect=right&show=right';

for (const means of ['mouse', 'touch', 'keys']) {
  test.describe(`by ${means} alone`, () => {
    test.use({
      viewport: { width: 1024, height: 768 },
      hasTouch: means === 'touch',
      reducedMotion: 'reduce',
    });

    test('the class is asked, and the lesson is run', async ({ page }) => {
      const act = (name, key) =>
        means === 'keys'
          ? page.keyboard.press(key)
          : page.getByRole('button', { name })[means === 'touch' ? 'tap' : 'click']();
      await visit(page, EXITS);
      await expectStep(page, 8);
      await act(/^Present$/, 'f');
      await act(/^Ask the class/, 'a');
      for (const step of [8, 9]) {
        const answers = page.locator(`[data-candidate], [data-frame="${step}"] .box`);
        await expectStep(page, step);
        await expect(page.locator(`[data-frame="${step}"]`)).toContainText('What comes next?');
        await expect(answers).toHaveCount(0);
        await act(/^Step$/, 'PageDown');
        await expect(answers.first()).toBeVisible();
        await expectStep(page, step);
        await act(/^Step$/, 'PageDown');
      }
      if (means !== 'keys') {
        await page.locator('[data-surface]').first()[means === 'touch' ? 'tap' : 'click']({ force: true });
        await act(/^Undo/);
        await expectStep(page, 10);
      }
      await act(/^Leave/, 'Escape');
      await expect(page.getByLabel('Examples')).toBeVisible();

      await visit(page, '/en/teach/?scene=exits');
      await act(/^Next/, 'PageDown');
      await expect(page.locator('[data-scene] [data-candidate]')).toHaveCount(5);
      await act(/^Leave/, 'Escape');
      await expect(page).toHaveURL('/en/teach/');
    });
  });
}

test('the stack can ask the class, and a lesson’s figure with nothing to hide does not offer to', async ({
  page,
}) => {
  await visit(page, '/en/compare/?show=left&step=23&view=stack');
  await page.locator('[data-frame]').first().waitFor();
  await page.keyboard.press('f');
  await page.keyboard.press('a');
  await expect(page.locator('[data-presenting] [data-frame]').first()).toContainText('What comes next?');
  await expect(page.locator('[data-presenting] [data-candidate]')).toHaveCount(0);
  await button(page, 'Leave (Esc)').click();

  await visit(page, '/en/learn/backtracking/');
  const flowchart = page.locator('figure:has([data-box])');
  await button(await unfold(flowchart), 'Present').click();
  await expect(button(page, 'Leave (Esc)')).toBeVisible();
  await expect(button(page, 'Ask the class (A)')).toHaveCount(0);
  await button(page, 'Leave (Esc)').click();

  await button(flowchart, 'Share this search').click();
  await expect(button(page, 'Copy link')).toBeVisible();
  await expect(button(page, 'Export')).toHaveCount(0);
});

test('at 1024x768 the bars cover nothing, and each view reads from the back row', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const view of ['', 'code', 'stack', 'tree', 'heat', 'fatal']) {
    await visit(page, `/en/compare/?board=8x8&step=9000${view && `&view=${view}`}`);
    await expectStep(page, 9000);
    // The fatal move's verdict comes later, and the screen is then fitted again.
    if (view) await page.locator(view === 'fatal' ? '[data-fatal]' : '[data-view] > header + *').waitFor();
    await page.keyboard.press('f');
    await page.mouse.move(500, 760);
    await presentedLayout(page);
    await expect.poll(() => smallestTextOnPictures(page), view).toBeGreaterThanOrEqual(15);
    const [leave, work, controls, board] = await Promise.all(
      [
        button(page, 'Leave (Esc)'),
        page.locator('.work'),
        page.locator('[data-step]'),
        page.locator('[data-surface]').first(),
      ].map((part) => part.boundingBox()),
    );
    expect(
      [
        leave.y + leave.height <= work.y,
        work.y + work.height <= controls.y,
        controls.y + controls.height <= 768,
      ],
      view,
    ).toEqual([true, true, true]);
    expect(board.width, view).toBeGreaterThan(360);
    await expect(page.locator('[data-presenting] .knight:visible'), view).toHaveCount(view ? 1 : 2);
    if (view === 'code')
      expect(await page.locator('.pane').evaluate((pane) => pane.scrollWidth - pane.clientWidth)).toBe(0);
  }
});

test('lesson 9’s diagram and a solved program’s mend can be presented', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await visit(page, '/en/learn/write-it-yourself/');
  await button(page.locator('figure:has(.diagram)'), 'Present').click();
  const [main, called] = [
    await button(page, 'main').boundingBox(),
    await button(page, 'search').boundingBox(),
  ];
  expect(called.y - main.y).toBeGreaterThan(1.5 * main.height);
  await button(page, 'Leave (Esc)').click();

  const clinic = page.locator('figure:has([data-exercise=bugs])');
  await diagnose(clinic.locator('[data-fault]'));
  await button(clinic, 'Show the whole program').click();
  await button(await unfold(clinic), 'Present').click();
  await expect(button(clinic, 'Next program')).toBeInViewport({ ratio: 1 });
  expect(
    await clinic
      .locator('[data-mend] code')
      .first()
      .evaluate((code) => parseFloat(getComputedStyle(code).fontSize)),
  ).toBeGreaterThan(15);
});
