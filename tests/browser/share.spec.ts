import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { violations } from '../support/axe.ts';
import {
  button,
  enter,
  expect,
  expectCounters,
  expectStep,
  stepOf,
  test,
  unfold,
  visit,
} from '../support/page.ts';
import { staticHost } from '../support/static-host.js';

const PAPER = [252, 250, 245];

async function openDialog(page, name = 'Share or export') {
  await button(await unfold(page), name).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  return page.getByRole('dialog');
}

async function save(page, name, click = 'click') {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name)[click]()]);
  return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
}

/** Decodes a picture and reads each frame's colour at these points, given in the SVG's own units. */
const coloursIn = (page, content, type, points) =>
  page.evaluate(
    async ([base64, type, points]) => {
      const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext('2d');
        context.drawImage(image, 0, 0);
        const scale = image.displayWidth / 888;
        frames.push(
          points.map(([x, y]) => [...context.getImageData(x * scale, y * scale, 1, 1).data.slice(0, 3)]),
        );
        image.close();
      }
      return frames;
    },
    [content.toString('base64'), type, points],
  );

const expectAccessible = async (page) => expect(await violations(page, {}, 'dialog')).toEqual([]);

test('the dialog pauses the player and keeps its keys; its link and iframe reopen the step', async ({
  page,
  context,
  baseURL,
}, info) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, '/en/compare/?board=8x8&step=40');
  await expectStep(page, 40);
  await button(page, 'Play').click();
  await expect.poll(() => stepOf(page)).toBeGreaterThan(40);
  const dialog = await openDialog(page);
  await page.locator('[data-settled=true]').waitFor();
  const step = await stepOf(page);
  for (const key of ['ArrowRight', 'k', 'End']) await page.keyboard.press(key);
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press('Home');

  await expect(dialog.getByRole('alert')).toContainText('knights-tour serve --host');
  await expect(dialog.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await button(dialog, 'Copy link').click();
  await expect(button(dialog, 'Copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${baseURL}/en/compare/?board=8x8&step=${step}`);
  const snippet = await dialog.getByLabel('Embed in a course page').inputValue();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Share or export')).toBeFocused();
  await expectStep(page, step);

  await visit(page, link);
  await expectStep(page, step);

  // A course page on another origin.
  mkdirSync(info.outputPath('course'));
  writeFileSync(
    info.outputPath('course/index.html'),
    `<meta charset="utf-8"><body style="margin:0">${snippet}`,
  );
  const course = await staticHost(info.outputPath('course'));
  await page.goto(course.url.replace('127.0.0.1', 'localhost'));
  course.stop();
  const frame = page.frameLocator('iframe');
  await expectStep(frame, step);
  await expect(frame.locator('header, footer')).toHaveCount(0);
  await button(frame, 'Step').click();
  await expect(frame.getByRole('link')).toHaveJSProperty('href', link.replace(/\d+$/, step + 1));
  for (const width of [320, 560, 780, 1000, 1366]) {
    await page.setViewportSize({ width, height: 768 });
    const overflow = () =>
      frame
        .locator('html')
        .evaluate((html) => [html.scrollWidth - html.clientWidth, html.scrollHeight - innerHeight]);
    await expect.poll(overflow, `at ${width} px`).toEqual([0, 0]);
  }
});

test('a mangled embed opens what it can, and shows the rest as text', async ({ page }) => {
  await visit(page, '/zh/embed/?board=<b>8</b>&step=24');
  await expect(page.getByRole('alert')).toContainText('棋盘（board）不能是“<b>8</b>”');
  await expectCounters(page, 'left', { placements: 23, backtracks: 1, checks: 104 });
});

test('each export holds the steps asked for, and leaves the playhead alone', async ({ page }) => {
  await visit(page, '/en/compare/?step=24');
  await expectStep(page, 24);
  const dialog = await openDialog(page);
  await button(dialog, 'Export').click();
  await expect(dialog.getByRole('img', { name: '5×5 from (1,1) · step 24' })).toBeVisible();
  await expectAccessible(page);

  const svg = await save(page, 'Save SVG');
  expect(svg.name).toBe('knights-tour-5x5-dfs-warnsdorff-step-24.svg');
  for (const words of ['Plain DFS', 'Fewest exits first', 'Backtracks', '104', '576'])
    expect(String(svg.content)).toContain(`>${words}</text>`);
  expect(String(svg.content).match(/order 12345678/g)).toHaveLength(2);
  expect(String(svg.content)).not.toMatch(/var\(|class=|foreignObject|127\.0\.0\.1/);

  // The margin, and the left board's (3,1): a knight at step 23, a red cross at step 24.
  const points = [
    [4, 4],
    [85, 283],
  ];
  const isRed = ([red, green, blue]) => red > 2 * green && red > 2 * blue;
  const [png] = await coloursIn(page, (await save(page, 'Save PNG')).content, 'image/png', points);
  expect([png[0], isRed(png[1])]).toEqual([PAPER, true]);

  expect(String((await save(page, 'Save text')).content)).toContain(
    'Plain DFS\n 1 22 17 12  3\n16 11  2  7 18\n .  . 21  4 13\n',
  );

  await enter(dialog, 'From step', '22');
  await enter(dialog, 'To step', '3');
  await expect(dialog.getByRole('alert')).toContainText('from 22 to');
  await button(dialog, 'Save CSV').click();
  await expect(dialog.getByLabel('To step')).toBeFocused();
  await expect(dialog.getByRole('status')).toHaveText('');
  await enter(dialog, 'To step', '24');
  // The second click falls on Cancel.
  const gif = await coloursIn(page, (await save(page, 'Save GIF', 'dblclick')).content, 'image/gif', points);
  expect(gif.map(([margin, square]) => [margin, isRed(square)])).toEqual([
    [PAPER, false],
    [PAPER, false],
    [PAPER, true],
  ]);

  await enter(dialog, 'To step', '57');
  const lines = String((await save(page, 'Save CSV')).content)
    .trimEnd()
    .split('\n');
  expect(lines[0]).toBe('lane,strategy,step,action,row,col,depth,placements,backtracks,checks,outcome');
  expect(lines[3]).toBe('left,dfs,24,backtrack,3,1,22,23,1,104,');
  expect(lines.at(-1)).toBe('right,warnsdorff,25,place,3,3,25,25,0,576,tour');
  expect(lines).toHaveLength(1 + 36 + 4);
  await expectStep(page, 24);
});

test('a long export states its cap, and cancelling ends its workers and saves nothing', async ({ page }) => {
  // No closed tour exists on 9x9, so this search runs to its limit.
  await visit(page, '/zh/compare/?board=9x9&closed&show=left&limit=1e10&look=xiangqi');
  const dialog = await openDialog(page, '分享或导出');
  await expectAccessible(page);
  await button(dialog, '导出').click();
  const saved = [];
  page.on('download', (download) => saved.push(download.suggestedFilename()));
  await enter(dialog, '结束步', '1e10');
  await expect(dialog).toContainText('GIF 最多 200 帧，因此每 50,251,257 步取一帧');
  await expect(dialog).toContainText('只写到第 99,999 步');

  await expect.poll(() => page.workers().length).toBe(1);
  await button(dialog, '保存 GIF').click();
  await expect(dialog.getByRole('progressbar')).not.toHaveJSProperty('value', 0);
  await button(dialog, '取消').click();
  await expect(dialog.getByRole('status')).toHaveText('已取消，没有保存文件。');
  await expect.poll(() => page.workers().length).toBe(1);

  expect(String((await save(page, '保存 SVG')).content)).toMatch(/>朴素深搜<.*>马</s);
  expect(saved).toEqual(['knights-tour-9x9-dfs-step-0.svg']);
});
