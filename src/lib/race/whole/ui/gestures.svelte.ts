// The wheel, drags and pinches, by d3-zoom. What would scroll the page is left to scroll it.

import { scaleLinear, select, zoom, zoomIdentity, type D3ZoomEvent } from 'd3';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Camera } from './camera.svelte.ts';

interface Options {
  width(): number;
  /** Whether a wheel zooms without Ctrl, on a page with little else to scroll past. */
  takesWheel(): boolean;
  onsettle(): void;
}

/** A press that strays no farther is a click. */
const CLICK_PX = 5;

/** Hides from d3 the moves of one finger that scrolls the page, as d3 would stop them. */
function spareScrolling(element: HTMLElement, canPan: () => boolean): () => void {
  let start: Touch;
  let pans: boolean | null = null;
  const begin = ({ touches }: TouchEvent): void => {
    [start, pans] = [touches[0], touches.length > 1 ? true : null];
  };
  const move = (event: TouchEvent): void => {
    const [{ clientX, clientY }] = event.touches;
    const [across, down] = [clientX - start.clientX, clientY - start.clientY].map(Math.abs);
    if (Math.max(across, down) > CLICK_PX) pans ??= across > down && canPan();
    if (!pans) event.stopImmediatePropagation();
  };
  const stops = [
    on(element, 'touchstart', begin, { capture: true, passive: true }),
    on(element, 'touchmove', move, { capture: true, passive: true }),
  ];
  return () => stops.forEach((stop) => stop());
}

export const watchZoom =
  (camera: Camera, { width, takesWheel, onsettle }: Options): Attachment<HTMLElement> =>
  (element) => {
    const selection = select(element);
    const isZoomed = (): boolean => camera.view[1] - camera.view[0] < camera.total;
    /** From pixels to steps with no zoom. It stays the same through a gesture, though the search may grow. */
    let whole = scaleLinear();
    let isHeld = $state(false);

    const behaviour = zoom<HTMLElement, unknown>()
      .clickDistance(CLICK_PX)
      .touchable(true)
      .filter((event: WheelEvent) =>
        event.type === 'wheel'
          ? event.ctrlKey || event.metaKey || (takesWheel() && (event.deltaY < 0 || isZoomed()))
          : !event.button,
      )
      // A touchpad's pinch arrives as a slow wheel with Ctrl held.
      .wheelDelta(({ deltaY, deltaMode, ctrlKey }: WheelEvent) =>
        Math.max(-1, Math.min((-deltaY * (deltaMode ? 30 : 1)) / (ctrlKey ? 50 : 150), 1)),
      )
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (!sourceEvent) return;
        const [left, right] = transform.rescaleX(whole).domain();
        isHeld = true;
        camera.move([left, right]);
      })
      .on('end', () => {
        if (isHeld) onsettle();
        isHeld = false;
      });
    const stopSparing = spareScrolling(element, isZoomed);
    // At either end of its range d3 lets the wheel go, and the browser would zoom the page.
    const stopHolding = on(element, 'wheel', (event) => event.ctrlKey && event.preventDefault(), {
      passive: false,
    });
    selection.call(behaviour).on('dblclick.zoom', null);

    // Keys, clicks and links move the camera too, and d3 must go on from there.
    $effect(() => {
      const [{ total, view }, pixels] = [camera, width()];
      if (isHeld || pixels <= 0) return;
      const extent: [[number, number], [number, number]] = [
        [0, 0],
        [pixels, 1],
      ];
      whole = scaleLinear([0, total], [0, pixels]);
      behaviour.extent(extent).translateExtent(extent).scaleExtent([1, total]);
      selection.property(
        '__zoom',
        zoomIdentity.scale(total / (view[1] - view[0])).translate(-whole(view[0]), 0),
      );
    });

    return () => {
      stopSparing();
      stopHolding();
      selection.on('.zoom', null);
    };
  };
