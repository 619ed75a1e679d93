import { afterNavigate, beforeNavigate } from '$app/navigation';
import { tick } from 'svelte';
import { Carrier, setCarrier, type Pack } from '$lib/ui/browser.ts';

// A test keeps these the same in both languages. `.prose` is a fold, or text with a figure beside it.
const LANDMARKS = 'main :is(h1, h2, figure, .prose .prose)';

/** The reader's place is at this many pixels from the top of the window, just under a lesson's bar. */
const READING_LINE = 64;

/** A share of the way from one edge to the next. It holds when the text between them grows or shrinks. */
export interface ReadingPlace {
  readonly edge: number;
  readonly share: number;
}

/** How far down the window the page and each landmark begin and end. */
function edges(): number[] {
  // A figure within another landmark may be folded away, or sticky.
  const landmarks = [...document.querySelectorAll(LANDMARKS)].filter(
    (each) => !each.parentElement?.closest(LANDMARKS),
  );
  const page = document.body.getBoundingClientRect();
  const boxes = landmarks.map((each) => each.getBoundingClientRect());
  return [page.top, ...boxes.flatMap(({ top, bottom }) => [top, bottom]), page.bottom];
}

/** Null at the top of the page. */
export function readingPlace(): ReadingPlace | null {
  const all = edges();
  const edge = all.findIndex((y) => y > READING_LINE) - 1;
  if (scrollY <= 0 || edge < 0) return null;
  return { edge, share: (READING_LINE - all[edge]) / (all[edge + 1] - all[edge]) };
}

export function returnTo(place: ReadingPlace | null): void {
  if (!place) return;
  const [from, to] = edges().slice(place.edge);
  if (to !== undefined) scrollBy(0, from + place.share * (to - from) - READING_LINE);
}

/**
 * After a switch of language, the figures are as they were, and the same passage is at the top. Back to a
 * lesson finds its figures as they were too: any other page keeps its state in its address.
 */
export function keepPlaceAcrossLanguages(): void {
  const carrier = setCarrier(new Carrier());
  const lessonsLeft = new Map<string | undefined, Pack>();
  let place: ReadingPlace | null = null;

  beforeNavigate(({ type, from, to }) => {
    const switching =
      from?.route.id === to?.route.id &&
      from?.params?.slug === to?.params?.slug &&
      from?.params?.lang !== to?.params?.lang;
    const pack = carrier.pack();
    if (from?.params?.slug) lessonsLeft.set(from.params.slug, pack);
    if (switching) carrier.offer(pack);
    else if (type === 'popstate') carrier.offer(lessonsLeft.get(to?.params?.slug) ?? []);
    // On Back, the browser restores the scroll itself.
    place = switching && type === 'link' ? readingPlace() : null;
  });

  afterNavigate(async () => {
    await tick();
    carrier.offer([]);
    returnTo(place);
  });
}
