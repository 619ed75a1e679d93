import {
  ALL_STEPS,
  coordinatesOf,
  sameRules,
  type Frame,
  type Settings,
  type Square,
  type Stop,
} from '$lib/engine/index.ts';
import { SIDES, withSettings, writeComparison, type Comparison, type Side } from '../../comparison.ts';
import { LanePlayback } from '../../player/ui/lane-playback.svelte.ts';
import { KNIGHT } from './description.ts';

/** A limit that was raised for one of these does not pass to the next. */
const boardOf = ({ rows, cols, holes, start }: Settings): string =>
  JSON.stringify([rows, cols, holes, start]);

/** What a reader can do with a race of the knight. One for each figure. */
export class Player extends LanePlayback<Settings, Frame, Comparison> {
  constructor(comparison: Comparison) {
    super(KNIGHT, comparison);
  }

  /** Like `open`, for an early step. Its frames are worked out on the spot, so the boards are never empty meanwhile. */
  openAtOnce(comparison: Comparison): void {
    this.head.load(this.searchesOf(comparison), comparison.step, comparison.step);
    this.open(comparison);
  }

  /**
   * New settings are a new run, from step 0 to its first tour. One that stood at its end goes to the new end if the
   * board and start are the same, so that counts can be compared. The same settings leave the run alone.
   */
  change(settings: Partial<Settings>, sides?: readonly Side[]): void {
    let changed = withSettings(this.race, settings, sides);
    if (writeComparison(changed) === this.query) return;
    const isSameBoard = boardOf(changed.left) === boardOf(this.setup.left);
    const staysAtEnd = isSameBoard && (this.place === Infinity || (this.atEnd && this.settled));
    if (!isSameBoard) {
      for (const side of SIDES)
        changed = withSettings(changed, { limit: this.limits.lower(changed[side].limit) }, [side]);
    }
    this.open({ ...withSettings(changed, { tour: 1 }), span: ALL_STEPS, step: staysAtEnd ? Infinity : 0 });
  }

  /** Like `change`, for a limit that the reader asks for, and that another board therefore keeps. */
  setLimit(limit: number, sides?: readonly Side[]): void {
    this.limits.keep(limit);
    this.change({ limit }, sides);
  }

  /** Like `change`, for what is applied as it is typed or drawn. If it ends as it began, the run `before` it returns. */
  retype(before: Comparison, settings: Partial<Settings>): void {
    const isAsBefore = writeComparison(withSettings(before, settings)) === writeComparison(before);
    if (isAsBefore && !sameRules(before.left, this.setup.left)) this.restore(before);
    else this.change(settings);
  }

  /** Returns to an earlier run, and keeps what is being looked at. */
  restore({ left, right, span, step }: Comparison): void {
    this.open({ ...this.race, left, right, span, step });
  }

  /** A click may be a slip, so the run that it ends can be had back. */
  startFrom(square: Square): void {
    const before = this.race;
    const start = coordinatesOf(before.left, square);
    const undo = before.step > 0 ? () => this.restore(before) : this.undoStart;
    this.change({ start });
    if (String(start) !== String(before.left.start)) this.undoStart = undo;
  }

  /** Lets a lane that stopped at its limit, or at a tour, run on to its next stop. The other only keeps pace. */
  goOn(side: Side): void {
    const { limit, tour } = this.setup[side];
    const atTour = this.head.lanes[side]?.frame.outcome === 'tour';
    const stop: Partial<Stop> = atTour ? { tour: tour + 1 } : { limit: this.limits.raise(limit) };
    const { step } = this;
    this.open({ ...withSettings(this.race, stop, [side]), step });
    this.head.seekMilestone({ [side]: { kind: 'end', notBefore: step } });
  }

  /** Goes to the step that lifts this level of a lane's present path. */
  skipUntilUndone(side: Side, level: number): void {
    const placement = this.head.lanes[side]?.frame.entered[level];
    if (!placement) return;
    this.stopClock();
    this.head.seekMilestone({ [side]: { kind: 'undone', level, placement } });
  }
}
