// Brings every lane to the target step. One request is in flight at a time and the latest
// target wins. Lanes are shown only together, at a step that all have reached.

import {
  laneOf,
  type BasicFrame,
  type LaneOf,
  type Milestone,
  type PictureRequest,
} from '$lib/engine/index.ts';
import { glowAfter } from '../glow.ts';
import { reportFailure } from '$lib/base/browser.ts';
import { SIDES, type Side } from '../../comparison.ts';
import type { Drawing } from '../../whole/lane.ts';
import type { Exploration } from './worker/lane-service.ts';
import { connectLane, type LaneSource, type RemoteLane } from './worker/lane-source.ts';

export type BySide<Value> = Partial<Record<Side, Value>>;

/** A first frame up to this step is computed without a worker, so that it can be prerendered. */
const PRERENDERED_STEPS = 20_000;
/** On the way to a far step, show where the search is this often. */
const PREVIEW_MS = 120;
/** Exploring ahead gives the scrubber its length; a longer search waits until it is asked for. */
const LOOK_AHEAD_MS = 2500;
/** A picture of the whole search is worth a longer wait. */
const LOOK_FAR_MS = 20_000;

export class Playhead<Settings, Frame extends BasicFrame> {
  readonly #source: LaneSource<Settings, Frame>;
  lanes: BySide<LaneOf<Settings, Frame>> = $state.raw({});
  /** The step asked for; Infinity is the end. */
  target = $state(0);
  /** Whether the lanes show the target. */
  settled = $state(true);
  /** Whether the step that it was loaded at is still on its way. The step shown meanwhile is not the reader's place. */
  arriving = $state(false);
  failure: Error | null = $state.raw(null);

  readonly sides = $derived(SIDES.filter((side) => this.lanes[side]));
  readonly #all = $derived(Object.values(this.lanes));
  readonly step = $derived(Math.max(...this.#all.map(({ frame }) => frame.step)));
  /** The furthest step explored, and whether that is the last. */
  readonly extent = $derived(Math.max(...this.#all.map(({ progress }) => progress.steps)));
  readonly complete = $derived(this.#all.every(({ progress }) => progress.outcome !== null));

  #controller = new AbortController();
  #workers: Record<Side, RemoteLane<Settings, Frame>>;
  readonly #isBlurred: () => boolean;
  #milestones: BySide<Milestone> = {};
  /** Counts the changes that make an answer in flight stale. */
  #run = 0;
  #awake = $state(false);
  #driving = false;
  #shownAt = 0;
  #lookedAheadMs = 0;
  #farStep: number | null = null;

  constructor(
    source: LaneSource<Settings, Frame>,
    searches: BySide<Settings>,
    step: number,
    isBlurred: () => boolean,
  ) {
    this.#source = source;
    this.#workers = this.#connect();
    this.#isBlurred = isBlurred;
    this.load(searches, step, step <= PRERENDERED_STEPS ? step : 0);
  }

  /** A lane that stays in the same run keeps its frame until the next one comes. */
  load(searches: BySide<Settings>, step: number, firstStep = 0): void {
    const { kind } = this.#source;
    const lanes: BySide<LaneOf<Settings, Frame>> = {};
    for (const side of SIDES) {
      const [settings, lane] = [searches[side], this.lanes[side]];
      if (!settings) continue;
      const stays = lane && step > 0 && kind.sameRules(lane.settings, settings);
      lanes[side] = stays ? { ...lane, settings } : laneOf(kind, settings, firstStep);
    }
    this.lanes = lanes;
    this.failure = null;
    this.#lookedAheadMs = 0;
    this.jump(step);
    this.settled = step === firstStep;
    this.arriving = !this.settled;
  }

  /** Sets the target. Frames on their way are still shown, so that scrubbing and playing look smooth. */
  setTarget(step: number): void {
    this.target = step;
    this.#milestones = {};
    this.settled = false;
    void this.#drive();
  }

  /** Sets the target, and drops the frames that are on their way. */
  jump(step: number): void {
    this.#run++;
    this.setTarget(step);
  }

  /** Goes to the earliest of these, or to the end if none comes. */
  seekMilestone(milestones: BySide<Milestone>): void {
    this.jump(Infinity);
    this.#milestones = milestones;
  }

  /** Asleep, it asks nothing of its workers, and does not start them. */
  setAwake(awake: boolean): void {
    this.#awake = awake;
    void this.#drive();
  }

  /** Explores ahead for longer, and in any case as far as this step. Null ends that. */
  lookFar(step: number | null): void {
    this.#farStep = step;
    void this.#drive();
  }

  /** Whether its workers can be asked for pictures. */
  get isAnswering(): boolean {
    return this.#awake && !this.failure;
  }

  /** Null if the lane is asleep, has failed, or holds another search by now. */
  async draw(side: Side, asked: Settings, request: PictureRequest): Promise<Drawing | null> {
    const [lane, { signal }] = [this.lanes[side], this.#controller];
    if (!lane || !this.#source.kind.sameRules(lane.settings, asked) || !this.isAnswering) return null;
    try {
      return await this.#workers[side].draw(lane.settings, lane.progress.steps, request);
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
      return null;
    }
  }

  retry(): void {
    this.failure = null;
    this.jump(this.target);
  }

  /** Ends the workers. Waking it starts new ones. */
  close(): void {
    this.#awake = false;
    this.#endWorkers();
  }

  #connect(): Record<Side, RemoteLane<Settings, Frame>> {
    const connect = (): RemoteLane<Settings, Frame> =>
      connectLane(this.#source, this.#controller.signal, (error) => this.#fail(error));
    return { left: connect(), right: connect() };
  }

  #endWorkers(): void {
    this.#run++;
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#workers = this.#connect();
  }

  #fail(error: unknown): void {
    this.failure = reportFailure(error);
    this.#endWorkers();
  }

  async #drive(): Promise<void> {
    if (this.#driving) return;
    this.#driving = true;
    // Lets the caller finish its change first.
    await Promise.resolve();
    while (this.isAnswering) {
      const { signal } = this.#controller;
      try {
        if (!this.settled) await this.#approach();
        else if (!this.complete && this.#mayLookAhead()) await this.#lookAhead();
        else break;
      } catch (error) {
        if (!signal.aborted) this.#fail(error);
      }
    }
    this.#driving = false;
  }

  #mayLookAhead(): boolean {
    if (this.#farStep === null) return this.#lookedAheadMs < LOOK_AHEAD_MS;
    return this.#lookedAheadMs < LOOK_FAR_MS || this.extent < this.#farStep;
  }

  #eachLane<Answer>(ask: (side: Side, lane: LaneOf<Settings, Frame>) => Promise<Answer>): Promise<Answer[]> {
    return Promise.all(Object.entries(this.lanes).map(([side, lane]) => ask(side as Side, lane)));
  }

  #update(change: (lane: LaneOf<Settings, Frame>, index: number) => Partial<LaneOf<Settings, Frame>>): void {
    const entries = Object.entries(this.lanes);
    this.lanes = Object.fromEntries(
      entries.map(([side, lane], i) => [side, { ...lane, ...change(lane, i) }]),
    );
  }

  #explore(target: number): Promise<Exploration<Frame>[]> {
    return this.#eachLane((side, { settings }) =>
      this.#workers[side].explore(settings, target, this.#milestones[side]),
    );
  }

  async #approach(): Promise<void> {
    const [run, milestones] = [this.#run, this.#milestones];
    let { target } = this;
    const reports = await this.#explore(target);
    if (run !== this.#run) return;
    target = Math.min(target, ...reports.map(({ found }) => found ?? Infinity));
    if (milestones === this.#milestones) this.target = target;

    const reached = Math.min(
      ...reports.map(({ progress }) => (progress.outcome ? Infinity : progress.steps)),
    );
    const arrived = reached >= target;
    if (!arrived && (reached < this.step || performance.now() - this.#shownAt < PREVIEW_MS)) return;
    const frames = await this.#eachLane((side, { settings }) =>
      this.#workers[side].frameAt(settings, Math.min(target, reached)),
    );
    if (run !== this.#run) return;

    const seconds = (performance.now() - this.#shownAt) / 1000;
    this.#shownAt = performance.now();
    this.#update((lane, i) => ({
      frame: frames[i],
      progress: reports[i].progress,
      glow:
        (this.#isBlurred() || !arrived) && !frames[i].outcome ? glowAfter(lane, frames[i], seconds) : null,
    }));
    this.settled = arrived && target === this.target;
    if (arrived) this.arriving = false;
  }

  async #lookAhead(): Promise<void> {
    const [run, began] = [this.#run, performance.now()];
    let reports: Exploration<Frame>[];
    do reports = await this.#explore(Infinity);
    while (
      run === this.#run &&
      this.settled &&
      performance.now() - began < PREVIEW_MS &&
      reports.some(({ progress }) => !progress.outcome)
    );
    if (run !== this.#run) return;
    this.#lookedAheadMs += performance.now() - began;
    // A first frame, computed without the worker, may still be ahead of it.
    this.#update(({ frame }, i) =>
      reports[i].progress.steps < frame.step ? {} : { progress: reports[i].progress },
    );
  }
}
