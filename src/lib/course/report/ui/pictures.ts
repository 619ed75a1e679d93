import { flushSync, mount, unmount } from 'svelte';
import { runOnPage } from '$lib/base/browser.ts';
import { copyAsSvg, encodePng, paint } from '$lib/ui/browser.ts';
import type { ReportFigureName } from '../../figures/report-figures.ts';
import { TITLE_HEIGHT } from '../../figures/ui/paper/Paper.svelte';
import PaperFigure from '../../figures/ui/paper/PaperFigure.svelte';
import type { Picture } from '../outline.ts';
import { choiceAt } from './choices.ts';

/** About 300 dots an inch, as it is printed. */
const SCALE = 3;

/**
 * Draws a figure off the screen, since the lesson's own may be folded away. Its title is cut off, and goes in the
 * caption. It is a PNG, which Word, WPS and LibreOffice all show alike.
 */
export async function pictureOf(
  name: ReportFigureName,
  context: Map<unknown, unknown>,
  signal: AbortSignal,
): Promise<Picture> {
  const frame = document.body.appendChild(document.createElement('div'));
  const sheet = frame.appendChild(document.createElement('div'));
  frame.inert = true;
  frame.style.cssText = 'position: fixed; top: 0; right: 200%; width: 400px';
  sheet.style.marginTop = `${-TITLE_HEIGHT}px`;
  const figure = mount(PaperFigure, {
    target: sheet,
    context,
    props: { name, search: choiceAt(name).search },
  });
  try {
    flushSync();
    const title = sheet.querySelector('svg')?.getAttribute('aria-label') ?? name;
    const drawing = await runOnPage(copyAsSvg(frame, title), signal);
    const png = await encodePng((await paint(drawing, SCALE)).canvas, signal);
    return {
      name,
      title,
      png: new Uint8Array(await png.arrayBuffer()),
      aspect: drawing.height / drawing.width,
    };
  } finally {
    void unmount(figure);
    frame.remove();
  }
}
