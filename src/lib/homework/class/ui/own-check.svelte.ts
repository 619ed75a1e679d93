// A student's own run of a lab's cases. It is marked just as the class will be.

import { TaskRunner } from '$lib/base/browser.ts';
import type { Trial } from '../../grade/trials.ts';
import type { Project } from '../intake/programs.ts';
import { markProjects } from '../marking.ts';
import type { Result } from '../result.ts';
import { examinerFor } from './examiner.ts';
import { casesKeyOf } from './open-class.svelte.ts';

class OwnCheck {
  readonly runner = new TaskRunner();
  /** The share of the compiler that has arrived, while it is being fetched. */
  loading: number | null = $state(null);
  last: { project: Project; cases: string; result: Result } | null = $state.raw(null);

  start(project: Project, trials: readonly Trial[]): void {
    [this.last, this.loading] = [null, null];
    this.runner.start(
      async ({ signal }) => {
        const examiner = await examinerFor([project], signal, (share) => (this.loading = share));
        this.loading = null;
        return (await markProjects([project], trials, examiner).next()).value;
      },
      (result) => (this.last = { project, cases: casesKeyOf(trials), result }),
    );
  }
}

/** One for the whole visit, so that Back and a switch of language find the result. */
export const ownCheck = new OwnCheck();
