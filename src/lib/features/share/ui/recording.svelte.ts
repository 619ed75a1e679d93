// One export of a range of steps. It runs the searches again in workers of its own, so the reader's
// playhead never moves.

import type { Remote } from 'comlink';
import type { Settings } from '$lib/engine/search/rules.ts';
import type { Lane } from '$lib/engine/timeline/lane.ts';
import { connectLane } from '$lib/playback/worker/lane-connection.ts';
import type { Connection } from '$lib/tasks/connection.ts';
import type { Side } from '$lib/text/comparison.ts';
import { writeCsv } from '$lib/text/csv.ts';
import { frameSteps, tracedPart, type StepRange } from '../core/exports.ts';
import { TRACE_COLUMNS } from '../core/step-trace.ts';
import { connectExport } from '../export-connection.ts';

/** The last frame stays this long before the animation begins again. */
const HOLD_MS = 2000;

export interface Recorded {
  /** Null if every search ends before the range begins. */
  readonly file: Blob | null;
  /** The range asked for, cut at the searches' end and at the format's cap. */
  readonly range: StepRange;
}

export class Recording {
  phase: 'seeking' | 'writing' = $state('seeking');
  /** How much of the phase is done, from 0 to 1. */
  done = $state(0);

  readonly #lanes;
  readonly #writer = connectExport();
  #closed = false;

  constructor(searches: readonly (readonly [Side, Settings])[]) {
    this.#lanes = searches.map(([side, settings]) => ({ side, settings, worker: connectLane() }));
  }

  async gif(
    { from, to }: StepRange,
    framesPerSecond: number,
    draw: (lanes: Lane[]) => Promise<ImageData>,
  ): Promise<Recorded> {
    const reached = await this.#explore(to);
    const range = { from, to: Math.max(...reached.map(({ steps }) => steps)) };
    if (range.to < from) return { file: null, range };

    const steps = frameSteps(range);
    for (const [i, step] of steps.entries()) {
      this.#report('writing', i / steps.length);
      const lanes = await Promise.all(
        this.#lanes.map(async ({ settings, worker }, lane) => ({
          settings,
          frame: await this.#ask(worker, (service) => service.frameAt(settings, step)),
          progress: reached[lane],
          glow: null,
        })),
      );
      const image = await draw(lanes);
      const delay = step === range.to ? HOLD_MS : 1000 / framesPerSecond;
      await this.#ask(this.#writer, (service) => service.addFrame(image, delay));
    }
    return { file: await this.#ask(this.#writer, (service) => service.finishGif()), range };
  }

  async csv(wanted: StepRange): Promise<Recorded> {
    const range = tracedPart(wanted);
    const { from, to } = range;
    const parts = [writeCsv([TRACE_COLUMNS])];
    let last = 0;
    for (const [i, { side, settings }] of this.#lanes.entries()) {
      for (let done = false; !done;) {
        const slice = await this.#ask(this.#writer, (service) => service.trace(side, settings, range));
        parts.push(slice.csv);
        last = Math.max(last, slice.step);
        done = slice.done;
        if (slice.step < from) this.#report('seeking', slice.step / from);
        else this.#report('writing', (i + (slice.step - from + 1) / (to - from + 1)) / this.#lanes.length);
      }
    }
    return { file: last < from ? null : new Blob(parts, { type: 'text/csv' }), range: { from, to: last } };
  }

  /** Ends its workers. An export that is under way rejects. */
  close(): void {
    this.#closed = true;
    this.#writer.close();
    for (const { worker } of this.#lanes) worker.close();
  }

  async #explore(target: number): Promise<Lane['progress'][]> {
    for (;;) {
      const reports = await Promise.all(
        this.#lanes.map(({ settings, worker }) =>
          this.#ask(worker, (service) => service.explore(settings, target)),
        ),
      );
      const reached = reports.map(({ progress }) => progress);
      const slowest = Math.min(...reached.map(({ steps, outcome }) => (outcome ? target : steps)));
      if (slowest >= target) return reached;
      this.#report('seeking', slowest / target);
    }
  }

  // A closed connection would start a new worker for the next call.
  #ask<Service, Answer>(
    worker: Connection<Service>,
    question: (service: Remote<Service>) => Promise<Answer>,
  ): Promise<Answer> {
    return this.#closed ? Promise.reject(new Error('The export was cancelled')) : worker.call(question);
  }

  #report(phase: Recording['phase'], done: number): void {
    this.phase = phase;
    this.done = done;
  }
}
