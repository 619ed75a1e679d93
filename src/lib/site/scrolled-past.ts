import type { Attachment } from 'svelte/attachments';

/**
 * Tells whether an element has scrolled above a line, which is this many percent down the window. It measures
 * nothing itself, so it forces no layout.
 */
export const watchScrolledPast =
  (report: (isPast: boolean) => void, percent = 0): Attachment =>
  (element) => {
    // The watched area reaches far above the window, so that a jump over the line is noticed too.
    const observer = new IntersectionObserver(
      (entries) => report(entries[entries.length - 1].isIntersecting),
      {
        rootMargin: `1000000px 0px ${percent - 100}%`,
      },
    );
    observer.observe(element);
    return () => observer.disconnect();
  };
