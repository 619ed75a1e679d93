// A search that can be read at any step. A scout runs ahead and leaves checkpoints; a cursor
// restores the nearest one and replays from there. No step is ever stored.

import { gridLengthOf } from '../board/board.ts';
import { History } from '../search/history.ts';
import { Machine } from '../search/machine.ts';
import { stepsBetweenPauses } from '../search/pace.ts';
import type { Outcome, Settings, Stop } from '../search/rules.ts';
import type { Work } from '../work.ts';
import { Checkpoints, type Budget } from './checkpoints.ts';
import { DepthProfile, type DepthSpan } from './depth-profile.ts';
import { frameOf, lastAction, TRACE_STEPS, type Action, type Frame } from './frame.ts';
import { restore, save, type Snapshot } from './snapshot.ts';

/** How far the scout has got. */
export interface SearchProgress {
  readonly steps: number;
  readonly backtracks: number;
  readonly outcome: Outcome | null;
  readonly depths: readonly DepthSpan[];
}

/** An event to seek to. Once passed it stays passed, so it can be found by bisection. */
type SearchEvent =
  | { readonly kind: 'backtracks'; readonly count: number }
  | { readonly kind: 'undone'; readonly level: number; readonly placement: number };

/** An event, or the search's end. An end before `notBefore` counts as at that step. */
export type Milestone = SearchEvent | { readonly kind: 'end'; readonly notBefore: number };

// A snapshot costs more on a larger board, so they are spaced wider there. A pruned step's cost grows alike.
const budgetFor = (settings: Settings): Budget => ({
  interval: settings.prune ? 256 : Math.max(2048, 4 * gridLengthOf(settings)),
  count: 1024,
  bytes: 16 * 2 ** 20,
});

class Runner {
  readonly machine: Machine;
  readonly history: History;

  constructor(settings: Settings) {
    this.machine = new Machine(settings);
    this.history = this.machine.history = new History(this.machine.board);
  }

  save(): Snapshot {
    return save(this.machine, this.history);
  }

  restore(snapshot: Snapshot): void {
    restore(this.machine, this.history, snapshot);
  }

  passed(milestone: SearchEvent): boolean {
    const { placements, depth } = this.machine.state;
    if (milestone.kind === 'backtracks') return placements - depth >= milestone.count;
    const { level, placement } = milestone;
    if (placements < placement) return false;
    if (depth <= level) return true;
    return (
      level > 0 && this.history.began[8 * (level - 1) + this.machine.moveFrom(level - 1) - 1] !== placement
    );
  }
}

export class Timeline {
  readonly #scout: Runner;
  readonly #cursor: Runner;
  readonly #checkpoints: Checkpoints;
  readonly #profile = new DepthProfile();
  /** The steps that led to the cursor, or null after a jump. */
  #recent: Action[] | null = [];

  constructor(settings: Settings, budget = budgetFor(settings)) {
    this.#scout = new Runner(settings);
    this.#cursor = new Runner(settings);
    this.#checkpoints = new Checkpoints(this.#scout.save(), budget);
  }

  get progress(): SearchProgress {
    const { step, state, outcome } = this.#scout.machine;
    const depths = [...this.#profile.spans];
    return { steps: step, backtracks: state.placements - state.depth, outcome, depths };
  }

  get checkpointBytes(): number {
    return this.#checkpoints.bytes;
  }

  /** Moves the stop later, keeping all that is explored. */
  extend(stop: Stop): void {
    this.#scout.machine.stop = this.#cursor.machine.stop = stop;
  }

  /** Explores towards `target` for at most `steps`. True once it is there or the search has ended. */
  explore(target: number, steps = Infinity): boolean {
    const { machine, history } = this.#scout;
    const goal = Math.min(target, machine.step + steps);
    while (machine.step < goal && machine.outcome === null) {
      history.watchDepth(machine.state.depth);
      machine.advance(Math.min(goal, this.#checkpoints.due, this.#profile.due) - machine.step);
      const deepest = Math.max(history.deepest, machine.state.depth);
      this.#profile.record({ end: machine.step, shallowest: history.shallowest, deepest });
      if (machine.step === this.#checkpoints.due) this.#checkpoints.add(this.#scout.save());
    }
    return machine.step >= target || machine.outcome !== null;
  }

  /** Explores all the way to `target`. It yields the step reached. */
  *exploreTo(target: number): Work<void> {
    const { machine } = this.#scout;
    while (!this.explore(target, stepsBetweenPauses(machine.rules))) yield machine.step;
  }

  /** The frame at this step, or at the last one explored if that is earlier. */
  frameAt(step: number): Frame {
    const { machine, history } = this.#cursor;
    const target = Math.min(step, this.#scout.machine.step);
    const traceStart = Math.max(0, target - TRACE_STEPS);
    let recent = this.#recent;
    if (recent === null || machine.step > target || machine.step < traceStart) {
      const checkpoint = this.#checkpoints.atOrBefore(traceStart);
      if (machine.step > traceStart || machine.step < checkpoint.step) this.#cursor.restore(checkpoint);
      machine.advance(traceStart - machine.step);
      recent = [];
    }
    while (machine.step < target) {
      machine.advance(1);
      recent = [lastAction(machine), ...recent].slice(0, TRACE_STEPS);
    }
    this.#recent = recent;
    return frameOf(machine, history, recent);
  }

  /** The step at which the milestone is passed, or null if that is not in what has been explored. */
  find(milestone: Milestone): number | null {
    if (milestone.kind === 'end') {
      const { outcome, step } = this.#scout.machine;
      return outcome && Math.max(step, milestone.notBefore);
    }
    if (!this.#scout.passed(milestone)) return null;
    const cursor = this.#cursor;
    const checkpoints = this.#checkpoints.all;
    this.#recent = null;

    // Bisect the checkpoints, then the steps between two of them.
    let [low, high] = [0, checkpoints.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      cursor.restore(checkpoints[middle]);
      if (cursor.passed(milestone)) high = middle;
      else low = middle;
    }
    let before = checkpoints[low];
    let after = checkpoints[high]?.step ?? this.#scout.machine.step;
    while (after - before.step > 1) {
      cursor.restore(before);
      cursor.machine.advance(Math.floor((after - before.step) / 2));
      if (cursor.passed(milestone)) after = cursor.machine.step;
      else before = cursor.save();
    }
    return after;
  }
}
