// The knight's machine and its history, as a timeline sees them.

import { gridLengthOf } from '../board/board.ts';
import { History } from '../search/history.ts';
import { Machine } from '../search/machine.ts';
import { stepsBetweenPauses } from '../search/pace.ts';
import { sameRules, type Outcome, type Settings } from '../search/rules.ts';
import { Sketch, type SketchPlan } from '../sketch/sketch.ts';
import { USUAL_BUDGET } from './checkpoints.ts';
import { frameOf, lastAction, type Action, type Frame } from './frame.ts';
import type { Search, SearchKind } from './search.ts';
import { restore, save, type Snapshot } from './snapshot.ts';

class KnightSearch implements Search<Settings, Frame, Snapshot> {
  readonly #machine: Machine;
  readonly #history: History;

  constructor(settings: Settings) {
    this.#machine = new Machine(settings);
    this.#history = this.#machine.history = new History(this.#machine.board);
  }

  get step(): number {
    return this.#machine.step;
  }

  get placements(): number {
    return this.#machine.state.placements;
  }

  get found(): number {
    return this.#machine.state.tours;
  }

  get outcome(): Outcome | null {
    return this.#machine.outcome;
  }

  advance(steps: number): void {
    this.#machine.advance(steps);
  }

  beginSketch(plan: SketchPlan): Sketch {
    const { step, state, tourLength, board } = this.#machine;
    const outset = {
      step,
      depth: state.depth,
      levels: tourLength,
      decode: (cell: number) => board.squareOf(cell),
    };
    return (this.#machine.sketch = new Sketch(plan, outset));
  }

  save(): Snapshot {
    return save(this.#machine, this.#history);
  }

  restore(snapshot: Snapshot): void {
    restore(this.#machine, this.#history, snapshot);
  }

  frame(recent: readonly Action[]): Frame {
    return frameOf(this.#machine, this.#history, recent);
  }

  lastAction(): Action {
    return lastAction(this.#machine);
  }

  placementAt(level: number): number {
    if (level >= this.#machine.state.depth) return 0;
    return level === 0 ? 1 : this.#history.began[8 * (level - 1) + this.#machine.moveFrom(level - 1) - 1];
  }

  stopAs({ limit, tour }: Settings): void {
    this.#machine.stop = { limit, tour };
  }
}

export const KNIGHT_SEARCH: SearchKind<Settings, Frame> = {
  start: (settings) => new KnightSearch(settings),
  sameRules,
  stopsSooner: (a, b) => a.limit < b.limit || a.tour < b.tour,
  // A snapshot costs more on a larger board, so they are spaced wider there. A pruned step's cost grows alike.
  budgetFor: (settings) => ({
    ...USUAL_BUDGET,
    interval: settings.prune ? 256 : Math.max(USUAL_BUDGET.interval, 4 * gridLengthOf(settings)),
  }),
  stepsBetweenPauses,
};
