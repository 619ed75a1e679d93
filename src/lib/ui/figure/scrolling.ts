/** A lesson's bar covers about this much of the window. */
export const BAR_PX = 44;

export function glideTo(top: number): void {
  scrollTo({ top, behavior: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth' });
}

/** How far the page must scroll to show all of this. It tries, and is back before anything is painted. */
export function distanceTo(element: Element): number {
  const from = scrollY;
  element.scrollIntoView({ block: 'nearest' });
  const distance = scrollY - from;
  scrollTo({ top: from });
  return distance;
}
