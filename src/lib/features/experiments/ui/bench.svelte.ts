// The experiments page: one experiment in view, and the others kept as they were left.

import growth from 'virtual:experiment/growth';
import { usualSetup, type ExperimentName, type Setup } from '../core/setup.ts';
import { growthReport } from '../reports/growth.ts';
import type { Reporter } from '../reports/report.ts';
import { Lab } from './lab.svelte.ts';
import { STUDIES } from './studies.ts';

interface Station {
  readonly lab: Lab;
  readonly reporter: Reporter;
}

export class Bench {
  /** Growth comes with the page, so that it is there from the first frame. */
  shown: Station = $state.raw({
    lab: new Lab(usualSetup('growth'), growth),
    reporter: growthReport,
  });
  failed = $state(false);
  /** The setup whose experiment is still loading. */
  #awaited: Setup | null = $state.raw(null);
  readonly #stations: Partial<Record<ExperimentName, Station>> = { growth: this.shown };

  get setup(): Setup {
    return this.#awaited ?? this.shown.lab.setup;
  }

  choose(name: ExperimentName): Promise<void> {
    return this.open(this.#stations[name]?.lab.setup ?? usualSetup(name));
  }

  async open(setup: Setup): Promise<void> {
    this.#awaited = setup;
    const study = await STUDIES[setup.experiment]().catch(() => null);
    if (this.#awaited !== setup) return;
    this.failed = !study;
    // The address keeps the wish, so that a reload grants it.
    if (!study) return;
    this.#awaited = null;
    this.shown = this.#stations[setup.experiment] ??= {
      lab: new Lab(setup, study.built),
      reporter: study.reporter,
    };
    this.shown.lab.open(setup);
  }
}
