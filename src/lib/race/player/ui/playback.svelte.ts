import { SPEEDS } from '../../comparison.ts';

/** Up to this speed a square turns red at most three times a second, and each step is drawn. */
const CALM_SPEED = 5;
/** A faster clock would only redraw what no one can read. */
const TICK_MS = 33;

/** A run that sets its own pace shows each step at this speed, until the board is full and for a few steps more. */
const OPENING_SPEED = 4;
const STEPS_AFTER_FILLING = 10;
/** A run as short as this is shown step by step throughout. */
const SHORT_RUN = 100;

/** Anything that the play controls drive. It owns the clock; a subclass owns the steps. */
export abstract class Playback {
  playing = $state(false);
  /** Steps a second. */
  speed: number;
  /** Ignores `speed`, until the reader chooses one. */
  isSelfPaced = $state(false);

  abstract readonly step: number;
  /** The furthest step known, and whether that is the last. */
  abstract readonly extent: number;
  abstract readonly complete: boolean;
  /** Whether the step shown is the one last asked for. */
  abstract readonly settled: boolean;
  /** Null where there is no such thing as a backtrack. */
  abstract readonly backtrackAhead: boolean | null;
  /** The length of a full path, or 0 if the steps are not a search's. */
  abstract readonly levels: number;

  #clock: ReturnType<typeof setInterval> | undefined;
  #visible = false;

  constructor(speed: number) {
    this.speed = $state(speed);
  }

  abstract seek(step: number): void;
  abstract stepBy(change: number): void;
  abstract nextBacktrack(): void;
  /** Shows this step as playing begins. */
  protected abstract begin(step: number): void;
  /** Plays this many steps, which may be none, or Infinity. */
  protected abstract tick(steps: number): void;

  get atEnd(): boolean {
    return this.complete && this.step === this.extent;
  }

  /** The step that playing goes on from. In a subclass, `step` may lag behind it. */
  protected get place(): number {
    return this.step;
  }

  /** Whether the play button shows a pause sign. A subclass may also be on its way to a far step. */
  get moving(): boolean {
    return this.playing;
  }

  /** Steps a second, now. Past its opening, a run that sets its own pace doubles it about twice a second. */
  protected get pace(): number {
    if (!this.isSelfPaced) return this.speed;
    if (this.complete && this.extent <= SHORT_RUN) return OPENING_SPEED;
    const opening = this.levels + STEPS_AFTER_FILLING;
    return OPENING_SPEED + 1.5 * Math.max(0, this.step - opening);
  }

  /** Whether steps pass too fast to be seen one by one. */
  get blurred(): boolean {
    return this.playing && this.pace > CALM_SPEED;
  }

  setSpeed(speed: number): void {
    [this.speed, this.isSelfPaced] = [speed, false];
  }

  shiftSpeed(notches: number): void {
    const { pace } = this;
    const notch = SPEEDS.findIndex((speed) => speed >= pace);
    this.setSpeed(SPEEDS[notch + notches] ?? SPEEDS[notch]);
  }

  play(): void {
    if (this.playing) return;
    // The first step comes at once, so that the button is seen to work at any speed.
    const first = this.atEnd && this.settled ? 1 : this.place + 1;
    this.playing = true;
    this.begin(first);
    let [owed, then] = [0, performance.now()];
    this.#clock = setInterval(() => {
      const seconds = Math.min((performance.now() - then) / 1000, 0.25);
      then = performance.now();
      if (!this.#visible) return;
      if (this.pace === Infinity) return this.tick(Infinity);
      owed += this.pace * seconds;
      const steps = Math.floor(owed);
      owed -= steps;
      this.tick(steps);
    }, TICK_MS);
  }

  pause(): void {
    this.stopClock();
  }

  /** The clock does not advance while the figure is off screen. */
  setVisible(visible: boolean): void {
    this.#visible = visible;
  }

  close(): void {
    this.stopClock();
  }

  protected stopClock(): void {
    clearInterval(this.#clock);
    this.playing = false;
  }
}
