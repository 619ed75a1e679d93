// Which class this tab has open, and the others on the device.

import { keep, keptText, TaskRunner } from '$lib/base/browser.ts';
import { visibleName } from '../../assessment/report.ts';
import type { Given } from '../../page/ui/given-files.ts';
import type { ClassProblem } from '../intake/files.ts';
import type { Roster } from '../intake/roster.ts';
import { cabinet, type Label } from './cabinet.ts';
import { readGivenClass } from './files.ts';
import { OpenClass, UNDER_WAY } from './open-class.svelte.ts';

const OPEN = 'class/open';

/** Stands for whichever cases the page has, until they are drawn. */
export const ANY_CASES = 'any';

class Office {
  open: OpenClass | null = $state.raw(null);
  labels: readonly Label[] = $state.raw([]);
  refusal: { name: string; problem: ClassProblem; largest: string } | null = $state.raw(null);
  readonly reading = new TaskRunner();

  /** Finds the class that this tab had before a reload. */
  async arrive(): Promise<void> {
    if (!this.open && keptText(OPEN)) await this.reopen(keptText(OPEN));
    this.labels = await cabinet.labels();
  }

  async reopen(id: string): Promise<void> {
    const parts = await cabinet.open(id);
    const [label, roster] = [parts?.get('label'), parts?.get('roster')];
    if (label && roster) this.#show(new OpenClass(label as Label, roster as Roster, parts));
  }

  /** The class that was open stays so if this one is refused, and stays on the device if it is not. */
  take(given: Promise<readonly Given[]>, lab: string): void {
    this.refusal = null;
    this.reading.start(
      async ({ signal }) => readGivenClass(await given, signal),
      ([givenName, roster]) => {
        const [name, droppedAt] = [visibleName(givenName), Date.now()];
        if ('problem' in roster) return void (this.refusal = { name, ...roster });
        const taken = new OpenClass(
          { id: String(droppedAt), name, students: roster.students.length, droppedAt, lab },
          roster,
        );
        this.#show(taken);
        keep(UNDER_WAY, ANY_CASES);
        void taken.save('roster', roster).then(() => taken.save('label', taken.label));
      },
    );
  }

  async close(): Promise<void> {
    this.#show(null);
    this.labels = await cabinet.labels();
  }

  async forget(id: string): Promise<void> {
    await cabinet.remove(id);
    this.labels = await cabinet.labels();
  }

  #show(next: OpenClass | null): void {
    this.open?.stop();
    [this.open, this.refusal] = [next, null];
    keep(OPEN, next?.label.id ?? null);
  }
}

/** One for the whole visit, so that marking goes on through Back and a switch of language. */
export const office = new Office();
