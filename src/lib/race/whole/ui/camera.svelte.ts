import { easeCubicInOut, timer, type Timer } from 'd3';
import type { Span } from '$lib/engine/index.ts';
import { flightBetween, isSameSpan, isWhole, nearestSpan, rangeOf, within, type Range } from '../range.ts';

/** A flight's milliseconds: the least, more for each doubling, and the most. */
const [SHORTEST_MS, DOUBLING_MS, LONGEST_MS] = [220, 110, 1600];

/** What part of a search is in view. It rests on a span of whole steps, and moves freely between two. */
export class Camera {
  span: Span;
  isFlying = $state(false);
  #moved: Range | null = $state.raw(null);
  #flight: Timer | undefined;
  readonly #totalFor: (asked: Span) => number;

  constructor(span: Span, totalFor: (asked: Span) => number) {
    this.span = $state.raw(span);
    this.#totalFor = totalFor;
  }

  get total(): number {
    return this.#totalFor(this.span);
  }

  readonly view: Range = $derived(this.#moved ? within(this.#moved, this.total) : this.goal);

  /** Where it rests, or is flying to. */
  get goal(): Range {
    return rangeOf(this.span, this.total);
  }

  show(span: Span, flies: boolean): void {
    if (isSameSpan(span, this.span)) return;
    const from = this.view;
    this.span = span;
    const flight = flightBetween(from, this.goal);
    this.move(flies ? from : null);
    if (!flies) return;
    const duration = Math.min(SHORTEST_MS + DOUBLING_MS * flight.length, LONGEST_MS);
    this.isFlying = true;
    this.#flight = timer((elapsed) => {
      if (elapsed >= duration) this.move(null);
      else this.#moved = flight.at(easeCubicInOut(elapsed / duration));
    });
  }

  /** Follows the reader's hand, or with null returns to its span. Either ends a flight. */
  move(range: Range | null): void {
    this.#flight?.stop();
    [this.#moved, this.isFlying] = [range, false];
  }

  /** Rests where the hand has left it. The whole of a search goes on growing with it. */
  settle(): Span {
    this.span = nearestSpan(this.view, this.total);
    if (isWhole(this.span)) this.#moved = null;
    return this.span;
  }
}
