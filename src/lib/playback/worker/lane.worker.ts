import { expose } from 'comlink';
import type { Settings } from '$lib/engine/search/rules.ts';
import type { Milestone } from '$lib/engine/timeline/timeline.ts';
import { LaneService, type Exploration } from './lane-service.ts';

const UNASKED_MS = 250;

/** Goes on exploring for a moment after each answer, so that the search does not wait while the page draws. */
class EagerLaneService extends LaneService {
  // A message, unlike a timer, comes back without delay; calls are still heard between slices.
  readonly #channel = new MessageChannel();
  #errand: { settings: Settings; target: number; until: number } | null = null;
  #scheduled = false;

  constructor() {
    super();
    this.#channel.port1.onmessage = () => {
      this.#scheduled = false;
      const errand = this.#errand;
      if (errand && performance.now() < errand.until)
        this.#carryOn(super.explore(errand.settings, errand.target));
    };
  }

  override explore(settings: Settings, target: number, milestone: Milestone | null = null): Exploration {
    this.#errand = { settings, target, until: performance.now() + UNASKED_MS };
    return this.#carryOn(super.explore(settings, target, milestone));
  }

  #carryOn(exploration: Exploration): Exploration {
    const { progress, found } = exploration;
    if (progress.outcome || found !== null || progress.steps >= (this.#errand?.target ?? 0))
      this.#errand = null;
    else if (!this.#scheduled) {
      this.#scheduled = true;
      this.#channel.port2.postMessage(null);
    }
    return exploration;
  }
}

expose(new EagerLaneService());
