import { sameRules, type Settings } from '$lib/engine/search/rules.ts';
import type { Frame } from '$lib/engine/timeline/frame.ts';
import { Timeline, type Milestone, type SearchProgress } from '$lib/engine/timeline/timeline.ts';
import { runSlice } from '$lib/tasks/slices.ts';

const SLICE_MS = 12;

export interface Exploration {
  readonly progress: SearchProgress;
  /** The step of the milestone asked for, once it is known. */
  readonly found: number | null;
}

/** One lane's search. Each call names its settings, so no answer can come from another run. */
export class LaneService {
  #open: { settings: Settings; timeline: Timeline } | null = null;

  /** Explores towards the target for one slice of time. */
  explore(settings: Settings, target: number, milestone: Milestone | null = null): Exploration {
    const timeline = this.#timelineFor(settings);
    runSlice(timeline.exploreTo(target), SLICE_MS);
    return { progress: timeline.progress, found: milestone && timeline.find(milestone) };
  }

  frameAt(settings: Settings, step: number): Frame {
    return this.#timelineFor(settings).frameAt(step);
  }

  #timelineFor(settings: Settings): Timeline {
    const open = this.#open;
    const goesOn =
      open &&
      sameRules(open.settings, settings) &&
      settings.limit >= open.settings.limit &&
      settings.tour >= open.settings.tour;
    const timeline = goesOn ? open.timeline : new Timeline(settings);
    timeline.extend({ limit: settings.limit, tour: settings.tour });
    this.#open = { settings, timeline };
    return timeline;
  }
}
