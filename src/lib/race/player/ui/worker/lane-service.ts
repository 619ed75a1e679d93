import {
  grainFor,
  Timeline,
  type BasicFrame,
  type Milestone,
  type Picture,
  type SearchKind,
  type SearchProgress,
  type Work,
} from '$lib/engine/index.ts';
import { runSlice } from '$lib/base/browser.ts';
import type { Drawing, DrawingRequest } from '../../../whole/lane.ts';

const SLICE_MS = 12;
/** The view and a poster may each have a picture under way. */
const MOST_DRAWINGS = 2;

export interface Exploration<Frame extends BasicFrame> {
  readonly progress: SearchProgress<Frame>;
  /** The step of the milestone asked for, once it is known. */
  readonly found: number | null;
}

/** One lane's search. Each call names its settings, so no answer can come from another run. */
export class LaneService<Settings, Frame extends BasicFrame> {
  readonly #kind: SearchKind<Settings, Frame>;
  #open: { settings: Settings; timeline: Timeline<Settings, Frame> } | null = null;
  /** Sharp pictures that are not yet done, by their request, the latest last. */
  readonly #drawings = new Map<string, Work<Picture, unknown>>();

  constructor(kind: SearchKind<Settings, Frame>) {
    this.#kind = kind;
  }

  /** Explores towards the target for one slice of time. */
  explore(settings: Settings, target: number, milestone: Milestone | null = null): Exploration<Frame> {
    const timeline = this.#timelineFor(settings);
    runSlice(timeline.exploreTo(target), SLICE_MS);
    return { progress: timeline.progress, found: milestone && timeline.find(milestone) };
  }

  frameAt(settings: Settings, step: number): Frame {
    return this.#timelineFor(settings).frameAt(step);
  }

  /**
   * Works on a picture for one slice of time. Until that is done, each call gives a rough one. The page may know
   * more steps than a worker that has just started, so those are explored first.
   */
  draw(settings: Settings, known: number, request: DrawingRequest): Drawing {
    const timeline = this.#timelineFor(settings);
    if (runSlice(timeline.exploreTo(known), SLICE_MS).done && !request.isRough) {
      const key = [request.from, request.to, grainFor(request)].join();
      const work = this.#drawings.get(key) ?? timeline.sharpPicture(request);
      this.#drawings.delete(key);
      const slice = runSlice(work, SLICE_MS);
      if (slice.done) return { picture: slice.value, isSharp: true };
      for (const old of [...this.#drawings.set(key, work).keys()].slice(0, -MOST_DRAWINGS))
        this.#drawings.delete(old);
    }
    return { picture: timeline.roughPicture(request), isSharp: false };
  }

  #timelineFor(settings: Settings): Timeline<Settings, Frame> {
    const [kind, open] = [this.#kind, this.#open];
    const goesOn =
      open && kind.sameRules(open.settings, settings) && !kind.stopsSooner(settings, open.settings);
    const timeline = goesOn ? open.timeline : new Timeline(kind, settings);
    if (!goesOn) this.#drawings.clear();
    timeline.extend(settings);
    this.#open = { settings, timeline };
    return timeline;
  }
}
