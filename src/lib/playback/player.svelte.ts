import { tourLengthOf, type Coordinates } from '$lib/engine/board/board.ts';
import { sameRules, type Settings, type Stop } from '$lib/engine/search/rules.ts';
import { traitsOf } from '$lib/engine/search/strategies.ts';
import type { Milestone } from '$lib/engine/timeline/timeline.ts';
import {
  sidesShown,
  withSettings,
  writeComparison,
  type Comparison,
  type Side,
} from '$lib/text/comparison.ts';
import { GREATEST_LIMIT } from '$lib/text/settings.ts';
import { Playback, type Backdrop } from './playback.svelte.ts';
import { Playhead, type BySide } from './playhead.svelte.ts';

type Setup = Omit<Comparison, 'step' | 'speed'>;

const searchesOf = (setup: Setup): BySide<Settings> =>
  Object.fromEntries(sidesShown(setup.show).map((side) => [side, setup[side]]));

export const nextLimit = (limit: number): number => Math.min(10 * limit, GREATEST_LIMIT);

/** What a reader can do with a comparison: change it, and move through its time. One for each figure. */
export class Player extends Playback {
  readonly head: Playhead;
  setup: Setup;
  /** The run that a click on a square discarded, until the new one is begun. */
  discarded: Comparison | null = $state.raw(null);
  /** Whether the target comes from lanes that were shown before. It is kept, even if these lanes end sooner. */
  #isTargetInherited = false;

  constructor(comparison: Comparison) {
    super(comparison.speed);
    this.setup = $state.raw(comparison);
    this.head = new Playhead(searchesOf(comparison), comparison.step, () => this.blurred);
  }

  get step(): number {
    return this.head.step;
  }

  get extent(): number {
    return this.head.extent;
  }

  get complete(): boolean {
    return this.head.complete;
  }

  get settled(): boolean {
    return this.head.settled;
  }

  get backdrops(): Backdrop[] {
    return Object.values(this.head.lanes).map(({ settings, progress }) => ({
      depths: progress.depths,
      squares: tourLengthOf(settings),
      degrees: traitsOf(settings).showsDegrees,
    }));
  }

  /** All that the address holds. */
  get comparison(): Comparison {
    return { ...this.setup, speed: this.speed, step: this.place };
  }

  protected override get place(): number {
    return this.playing && !this.head.arriving ? this.head.step : this.head.target;
  }

  /** A seek to a step that is not yet explored can be paused too. */
  override get moving(): boolean {
    const { settled, failure, lanes } = this.head;
    return this.playing || (!settled && !failure && Object.values(lanes).some(({ glow }) => glow));
  }

  get backtrackAhead(): boolean {
    return Object.values(this.head.lanes).some(
      ({ frame, progress }) => !progress.outcome || progress.backtracks > frame.backtracks,
    );
  }

  /** Opens a comparison, paused at its step. */
  open(comparison: Comparison): void {
    this.stopClock();
    this.discarded = null;
    this.setup = comparison;
    this.speed = comparison.speed;
    this.head.load(searchesOf(comparison), comparison.step);
  }

  /** Like `open`, for an early step. Its frames are worked out on the spot, so the boards are never empty meanwhile. */
  openAtOnce(comparison: Comparison): void {
    this.head.load(searchesOf(comparison), comparison.step, comparison.step);
    this.open(comparison);
  }

  /** New settings are a new run, from step 0 to its first tour. The same settings leave the run alone. */
  change(settings: Partial<Settings>, sides?: readonly Side[]): void {
    const changed = withSettings(this.comparison, settings, sides);
    if (writeComparison(changed) === writeComparison(this.comparison)) return;
    this.open({ ...withSettings(changed, { tour: 1 }), step: 0 });
  }

  /** Like `change`, for a field that is applied as it is typed. If it ends as it began, the run `before` it returns. */
  retype(before: Comparison, settings: Partial<Settings>): void {
    const isAsBefore = writeComparison(withSettings(before, settings)) === writeComparison(before);
    if (isAsBefore && !sameRules(before.left, this.setup.left)) this.restore(before);
    else this.change(settings);
  }

  /** Returns to an earlier run, and keeps what is being looked at. */
  restore({ left, right, step }: Comparison): void {
    this.open({ ...this.comparison, left, right, step });
  }

  /** A click may be a slip, so the run that it ends can be had back. */
  startFrom(start: Coordinates): void {
    const before = this.comparison;
    const discarded = before.step > 0 ? before : this.discarded;
    this.change({ start });
    if (String(start) !== String(before.left.start)) this.discarded = discarded;
  }

  /** Changes what is looked at, and keeps the run. */
  display(
    change: Partial<Pick<Setup, 'show' | 'view' | 'inspect' | 'skip' | 'skipStep' | 'shade' | 'look'>>,
  ): void {
    this.setup = { ...this.setup, ...change };
    if (!change.show) return;
    this.head.load(searchesOf(this.setup), this.place);
    this.#isTargetInherited = true;
  }

  /** Lets a lane that stopped at its limit, or at a tour, run on to its next stop. The other only keeps pace. */
  goOn(side: Side): void {
    const { limit, tour } = this.setup[side];
    const atTour = this.head.lanes[side]?.frame.outcome === 'tour';
    const stop: Partial<Stop> = atTour ? { tour: tour + 1 } : { limit: nextLimit(limit) };
    const { step } = this;
    this.open({ ...withSettings(this.comparison, stop, [side]), step });
    this.head.seekMilestone({ [side]: { kind: 'end', notBefore: step } });
  }

  seek(step: number): void {
    const wasPlaying = this.playing;
    this.stopClock();
    if (wasPlaying || step === 0) this.head.jump(step);
    else this.head.setTarget(step);
  }

  /** Counts from the target, so that quick presses add up and a step on its way is not lost. */
  stepBy(change: number): void {
    const last = this.complete && !this.head.arriving ? this.extent : Infinity;
    // Where the end is not yet known, Infinity stays the target.
    const from = Math.min(this.place, last);
    if (from < Infinity && from + change <= last) this.seek(Math.max(0, from + change));
  }

  nextBacktrack(): void {
    if (!this.backtrackAhead || this.head.arriving) return;
    const milestones = Object.entries(this.head.lanes).map(([side, { frame }]) => [
      side,
      { kind: 'backtracks', count: frame.backtracks + 1 } satisfies Milestone,
    ]);
    this.stopClock();
    this.head.seekMilestone(Object.fromEntries(milestones));
  }

  /** Goes to the step that lifts this level of a lane's present path. */
  skipUntilUndone(side: Side, level: number): void {
    const placement = this.head.lanes[side]?.frame.entered[level];
    if (!placement) return;
    this.stopClock();
    this.head.seekMilestone({ [side]: { kind: 'undone', level, placement } });
  }

  override pause(): void {
    super.pause();
    this.head.jump(this.step);
  }

  override setVisible(visible: boolean): void {
    super.setVisible(visible);
    this.head.setAwake(visible);
  }

  override close(): void {
    super.close();
    this.head.close();
  }

  protected begin(step: number): void {
    this.#isTargetInherited = false;
    this.head.jump(step);
  }

  protected tick(steps: number): void {
    const { head } = this;
    if (head.failure) return this.pause();
    if (head.arriving) return;
    if (this.atEnd && head.target >= head.extent)
      return this.#isTargetInherited ? this.stopClock() : this.pause();
    this.#isTargetInherited = false;
    // If the search falls behind, drop the backlog, so that playback does not jump later.
    const target = Math.min(head.target, head.step + Math.ceil(this.speed / 4)) + steps;
    if (target !== head.target) head.setTarget(target);
  }
}
