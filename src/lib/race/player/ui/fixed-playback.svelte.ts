import { Playback } from './playback.svelte.ts';

/** Playback of something already known in full, such as a finished tour: steps 0 to `extent`. */
export class FixedPlayback extends Playback {
  step = $state(0);
  extent = $state(0);
  readonly complete = true;
  readonly settled = true;
  readonly levels = 0;
  /** The steps that are backtracks, in order. */
  #backtracks: readonly number[] = $state.raw([]);

  constructor(extent: number, { step = 0, speed = 2, backtracks = [] as readonly number[] } = {}) {
    super(speed);
    this.load(extent, step, backtracks);
  }

  get backtrackAhead(): boolean | null {
    return this.#backtracks.length > 0 ? this.#backtracks.some((step) => step > this.step) : null;
  }

  /** Replaces the steps, and pauses. */
  load(extent: number, step = 0, backtracks: readonly number[] = []): void {
    this.extent = extent;
    this.#backtracks = backtracks;
    this.seek(step);
  }

  seek(step: number): void {
    this.stopClock();
    this.begin(step);
  }

  stepBy(change: number): void {
    this.seek(this.step + change);
  }

  nextBacktrack(): void {
    this.seek(this.#backtracks.find((step) => step > this.step) ?? this.step);
  }

  protected begin(step: number): void {
    this.step = Math.max(0, Math.min(step, this.extent));
  }

  protected tick(steps: number): void {
    this.begin(this.step + steps);
    if (this.atEnd) this.pause();
  }
}
