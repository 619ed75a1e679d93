declare global {
  interface Window {
    /** app.html collects these until the page's own scripts have loaded. */
    earlyClicks?: Pick<MouseEvent, 'target' | 'pageX' | 'pageY'>[];
  }
}

/** A prerendered figure looks ready before it is. This gives it the clicks that came too soon. */
export function replayEarlyClicks(): void {
  const clicks = window.earlyClicks ?? [];
  delete window.earlyClicks;
  for (const { target, pageX, pageY } of clicks) {
    // Links and the browser's own controls have already acted.
    const control = (target as Element).closest('article :is(button, [role=button], [role=grid])');
    control?.dispatchEvent(
      new MouseEvent('click', { bubbles: true, clientX: pageX - scrollX, clientY: pageY - scrollY }),
    );
  }
}
