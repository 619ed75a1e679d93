import {
  grainFor,
  Timeline,
  type BasicFrame,
  type Milestone,
  type Picture,
  type PictureRequest,
  type SearchKind,
  type SearchProgress,
  type Work,
} from '$lib/engine/index.ts';
import { runSlice } from '$lib/base/browser.ts';
import type { Drawing } from '../../../whole/lane.ts';
import { pack, type Parcel } from './parcel.ts';

const SLICE_MS = 12;
/** Long enough for most pictures, so that few need a rough one first. */
const DRAWING_SLICE_MS = 30;
/** The view, the whole run behind it and a poster may each have a picture under way. */
const MOST_DRAWINGS = 3;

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

  /** The page may know more steps than a worker that has just started, so those are explored first. */
  draw(settings: Settings, known: number, request: PictureRequest): Parcel {
    const timeline = this.#timelineFor(settings);
    const hasCaughtUp = runSlice(timeline.exploreTo(known), SLICE_MS).done;
    if (hasCaughtUp) return pack(this.#sharpen(timeline, request));
    return pack({ picture: timeline.roughPicture(request), isSharp: false });
  }

  /** Works on a picture for one slice of time. If the first slice is not enough, it gives a rough one meanwhile. */
  #sharpen(timeline: Timeline<Settings, Frame>, request: PictureRequest): Drawing {
    const [drawings, key] = [this.#drawings, [request.from, request.to, grainFor(request)].join()];
    const work = drawings.get(key) ?? timeline.sharpPicture(request);
    const wasBegun = drawings.delete(key);
    const slice = runSlice(work, DRAWING_SLICE_MS);
    if (slice.done) return { picture: slice.value, isSharp: true };
    drawings.set(key, work);
    for (const old of [...drawings.keys()].slice(0, -MOST_DRAWINGS)) drawings.delete(old);
    return { picture: wasBegun ? null : timeline.roughPicture(request), isSharp: false };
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
