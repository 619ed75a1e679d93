// A search that can be read at any step. A scout runs ahead and leaves checkpoints; a cursor
// restores the nearest one and replays from there. No step is ever stored.
// The scout also keeps a sketch, from which any span of the search can be drawn.

import { roughPicture, sharpPicture, type Picture, type PictureRequest } from '../sketch/picture.ts';
import { wholeRunPlan, type Sketch, type SketchPlan, type Span } from '../sketch/sketch.ts';
import type { Work } from '../work.ts';
import { Checkpoints } from './checkpoints.ts';
import { TRACE_STEPS, type BasicFrame, type Search, type SearchKind } from './search.ts';

/** How far the scout has got. */
export interface SearchProgress<Frame extends BasicFrame = BasicFrame> {
  readonly steps: number;
  readonly backtracks: number;
  readonly found: number;
  readonly outcome: Frame['outcome'];
}

/** An event to seek to. Once passed it stays passed, so it can be found by bisection. */
type SearchEvent =
  | { readonly kind: 'backtracks'; readonly count: number }
  | { readonly kind: 'undone'; readonly level: number; readonly placement: number };

/** An event, or the search's end. An end before `notBefore` counts as at that step. */
export type Milestone = SearchEvent | { readonly kind: 'end'; readonly notBefore: number };

function hasPassed(search: Search<never, BasicFrame>, event: SearchEvent): boolean {
  const { step, placements } = search;
  if (event.kind === 'backtracks') return step - placements >= event.count;
  return placements >= event.placement && search.placementAt(event.level) !== event.placement;
}

export class Timeline<Settings, Frame extends BasicFrame> {
  readonly #scout: Search<Settings, Frame>;
  readonly #cursor: Search<Settings, Frame>;
  readonly #stepsBetweenPauses: number;
  readonly #checkpoints: Checkpoints;
  readonly #sketch: Sketch;
  readonly #kind: SearchKind<Settings, Frame>;
  #settings: Settings;
  /** The steps that led to the cursor, or null after a jump. */
  #recent: Frame['recent'] | null = [];

  constructor(
    kind: SearchKind<Settings, Frame>,
    settings: Settings,
    budget = kind.budgetFor(settings),
    plan = wholeRunPlan(kind.stepsBetweenPauses(settings)),
  ) {
    [this.#kind, this.#settings] = [kind, settings];
    this.#scout = kind.start(settings);
    this.#cursor = kind.start(settings);
    this.#stepsBetweenPauses = kind.stepsBetweenPauses(settings);
    this.#checkpoints = new Checkpoints(this.#scout.save(), budget);
    this.#sketch = this.#scout.beginSketch(plan);
  }

  get progress(): SearchProgress<Frame> {
    const { step, placements, found, outcome } = this.#scout;
    return { steps: step, backtracks: step - placements, found, outcome };
  }

  get checkpointBytes(): number {
    return this.#checkpoints.bytes;
  }

  /** Takes the later stop of these settings, and keeps all that is explored. */
  extend(settings: Settings): void {
    this.#settings = settings;
    this.#scout.stopAs(settings);
    this.#cursor.stopAs(settings);
  }

  /** Explores towards `target` for at most `steps`. True once it is there or the search has ended. */
  explore(target: number, steps = Infinity): boolean {
    const scout = this.#scout;
    const goal = Math.min(target, scout.step + steps);
    while (scout.step < goal && scout.outcome === null) {
      scout.advance(Math.min(goal, this.#checkpoints.due) - scout.step);
      if (scout.step === this.#checkpoints.due) this.#checkpoints.add(scout.save());
    }
    return scout.step >= target || scout.outcome !== null;
  }

  /** Explores all the way to `target`. It yields the step reached. */
  *exploreTo(target: number): Work<void> {
    while (!this.explore(target, this.#stepsBetweenPauses)) yield this.#scout.step;
  }

  /** The frame at this step, or at the last one explored if that is earlier. */
  frameAt(step: number): Frame {
    const cursor = this.#cursor;
    const target = Math.min(step, this.#scout.step);
    const traceStart = Math.max(0, target - TRACE_STEPS);
    let recent = this.#recent;
    if (recent === null || cursor.step > target || cursor.step < traceStart) {
      const checkpoint = this.#checkpoints.atOrBefore(traceStart);
      if (cursor.step > traceStart || cursor.step < checkpoint.step) cursor.restore(checkpoint);
      cursor.advance(traceStart - cursor.step);
      recent = [];
    }
    while (cursor.step < target) {
      cursor.advance(1);
      recent = [cursor.lastAction(), ...recent].slice(0, TRACE_STEPS);
    }
    this.#recent = recent;
    return cursor.frame(recent);
  }

  roughPicture(request: PictureRequest): Picture {
    return roughPicture(this.#sketch, request);
  }

  sharpPicture(request: PictureRequest): Work<Picture, unknown> {
    return sharpPicture(this.#sketch, request, (steps, plan) => this.#replay(steps, plan));
  }

  /** The step at which the milestone is passed, or null if that is not in what has been explored. */
  find(milestone: Milestone): number | null {
    if (milestone.kind === 'end') {
      const { outcome, step } = this.#scout;
      return outcome ? Math.max(step, milestone.notBefore) : null;
    }
    if (!hasPassed(this.#scout, milestone)) return null;
    const cursor = this.#cursor;
    const checkpoints = this.#checkpoints.all;
    this.#recent = null;

    // Bisect the checkpoints, then the steps between two of them.
    let [low, high] = [0, checkpoints.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      cursor.restore(checkpoints[middle]);
      if (hasPassed(cursor, milestone)) high = middle;
      else low = middle;
    }
    let before = checkpoints[low];
    let after = checkpoints[high]?.step ?? this.#scout.step;
    while (after - before.step > 1) {
      cursor.restore(before);
      cursor.advance(Math.floor((after - before.step) / 2));
      if (hasPassed(cursor, milestone)) after = cursor.step;
      else before = cursor.save();
    }
    return after;
  }

  /** With a search of its own, since the cursor may be moved during a pause. */
  *#replay({ from, to }: Span, plan: SketchPlan): Work<Sketch, void> {
    const search = this.#kind.start(this.#settings);
    search.restore(this.#checkpoints.atOrBefore(from));
    yield* this.#run(search, from);
    const sketch = search.beginSketch(plan);
    yield* this.#run(search, to);
    return sketch;
  }

  *#run(search: Search<Settings, Frame>, target: number): Work<void, void> {
    while (search.step < target && search.outcome === null) {
      search.advance(Math.min(target - search.step, this.#stepsBetweenPauses));
      yield;
    }
  }
}
