// Taking over the screen. Sizes are in rem throughout, so one root font size scales a whole figure.

import { on } from 'svelte/events';
import { warnOfFallback } from '$lib/base/browser.ts';

/** What does not fit at this size scrolls. A phone is read from close by, so it may go smaller. */
const smallestPx = (width: number): number => Math.min(12, width / 40);

/** Sets the largest root font size at which the content needs no scrolling. `shrink` never raises it. */
function fit(area: HTMLElement, content: HTMLElement, shrink = false): void {
  const root = document.documentElement;
  const largest = Math.min(area.clientHeight / 26, area.clientWidth / 24);
  let size = shrink ? parseFloat(getComputedStyle(root).fontSize) : largest;
  for (; ; size *= 0.95) {
    root.style.fontSize = `${size}px`;
    const fits = content.offsetHeight <= area.clientHeight && content.scrollWidth <= area.clientWidth;
    if (fits || size <= smallestPx(area.clientWidth)) return;
  }
}

/** Where the browser refuses, as on an iPhone, the figure still fills the window. */
export function enterFullScreen(): void {
  document.documentElement.requestFullscreen?.().catch((error) => warnOfFallback('No full screen.', error));
}

/** The full screen must first have begun, or the end of the presentation before would end this one. */
export function onLeavingFullScreen(leave: () => void): () => void {
  let hasBegun = false;
  return on(document, 'fullscreenchange', () => {
    if (document.fullscreenElement) hasBegun = true;
    else if (hasBegun) leave();
  });
}

/** Makes the rest of the page inert and keeps the content fitted to its area. Returns how to undo it all. */
export function takeOver(screen: HTMLElement, area: HTMLElement, content: HTMLElement): () => void {
  const root = document.documentElement;
  const others: HTMLElement[] = [];
  for (let part = screen; part.parentElement && part !== document.body; part = part.parentElement) {
    for (const other of part.parentElement.children) {
      if (other !== part && other instanceof HTMLElement && !other.inert) others.push(other);
    }
  }
  // Each size that is tried would otherwise style and lay out the whole lesson. They keep their room, and so the scroll.
  const sizes = others.map(({ clientWidth, clientHeight }) => `${clientWidth}px ${clientHeight}px`);
  others.forEach((other, i) => {
    other.inert = true;
    Object.assign(other.style, { contentVisibility: 'hidden', containIntrinsicSize: sizes[i] });
  });
  root.style.overflow = 'hidden';

  // A frame later, since fitting resizes what is observed.
  let frame = 0;
  const sizeOfScreen = (): string => `${screen.clientWidth}x${screen.clientHeight}`;
  let fitted = sizeOfScreen();
  const observer = new ResizeObserver(() => {
    const resized = sizeOfScreen() !== fitted;
    fitted = sizeOfScreen();
    if (resized) cancelAnimationFrame(frame);
    frame = requestAnimationFrame(
      () => screen.isConnected && root.style.overflow && fit(area, content, !resized),
    );
  });
  observer.observe(screen);
  observer.observe(content);
  fit(area, content);
  enterFullScreen();

  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
    for (const other of others) {
      other.inert = false;
      Object.assign(other.style, { contentVisibility: '', containIntrinsicSize: '' });
    }
    root.style.fontSize = root.style.overflow = '';
    if (document.fullscreenElement)
      document.exitFullscreen().catch((error) => warnOfFallback('Could not leave the full screen.', error));
  };
}

/** Which of a page's figures a key means: the one with the focus, or else the one nearest the middle. */
export function figureInView(): Element | undefined {
  const distance = (figure: Element): number => {
    const { top, bottom } = figure.getBoundingClientRect();
    if (bottom < 0 || top > innerHeight) return Infinity;
    return figure.contains(document.activeElement) ? -1 : Math.abs(top + bottom - innerHeight);
  };
  const figures = [...document.querySelectorAll('[data-presentable]')].filter(
    (one) => distance(one) < Infinity,
  );
  return figures.sort((a, b) => distance(a) - distance(b))[0];
}
