// The one search for every puzzle of slots and values: choose, explore, undo, with an explicit stack, so
// that it can stop after any step. Level 0 is the first slot filled.

import { Sketch, type SketchPlan } from '../sketch/sketch.ts';
import { USUAL_BUDGET, type Sized } from '../timeline/checkpoints.ts';
import type { Search, SearchKind } from '../timeline/search.ts';
import type { DeadValue, PuzzleAction, PuzzleFrame } from './frame.ts';
import { MachineState } from './machine-state.ts';
import { choiceOf, NO_VALUE, type PuzzleModel } from './model.ts';
import { identityOfPuzzle, modelOf, type PuzzleOutcome, type PuzzleSettings } from './puzzle.ts';

interface SavedState extends Sized {
  readonly state: MachineState;
}

export class PuzzleMachine implements Search<PuzzleSettings, PuzzleFrame, SavedState> {
  readonly #model: PuzzleModel;
  readonly #choosesFewest: boolean;
  /** By slot. */
  readonly #isFilled: Uint8Array;
  #limit: number;
  #state: MachineState;
  #sketch: Sketch | null = null;

  constructor({ puzzle, rule, limit }: PuzzleSettings) {
    const model = (this.#model = modelOf(puzzle));
    this.#choosesFewest = rule === 'fewest';
    this.#isFilled = new Uint8Array(Math.max(0, ...model.slots) + 1);
    this.#limit = limit;
    this.#state = new MachineState(model.slots.length + 1, model.side ** 2);
    this.#openLevel();
  }

  get step(): number {
    return 2 * this.#state.placements - this.#state.depth;
  }

  get placements(): number {
    return this.#state.placements;
  }

  get found(): number {
    return Number(this.outcome === 'solved');
  }

  get outcome(): PuzzleOutcome | null {
    const { depth, next, placements } = this.#state;
    if (!this.#model.isConsistent) return 'exhausted';
    if (depth === this.#model.slots.length) return 'solved';
    if (depth === 0 && next === NO_VALUE) return 'exhausted';
    return placements >= this.#limit ? 'limit' : null;
  }

  advance(steps: number): void {
    const state = this.#state;
    for (let taken = 0; taken < steps && this.outcome === null; taken++) {
      if (state.next === NO_VALUE) this.#lift();
      else this.#place();
    }
  }

  beginSketch(plan: SketchPlan): Sketch {
    const outset = { step: this.step, depth: this.#state.depth, levels: this.#model.slots.length };
    return (this.#sketch = new Sketch(plan, outset));
  }

  save(): SavedState {
    const state = this.#state.copy();
    return { step: this.step, bytes: state.bytes, state };
  }

  restore({ state }: SavedState): void {
    for (let level = this.#state.depth - 1; level >= 0; level--) this.#erase(level);
    this.#state = state.copy();
    for (let level = 0; level < state.depth; level++) this.#write(level);
  }

  frame(recent: readonly PuzzleAction[]): PuzzleFrame {
    const { depth, placements, next, slots, values, entered, heat } = this.#state;
    const isFull = depth === this.#model.slots.length;
    return {
      step: this.step,
      outcome: this.outcome,
      placements,
      backtracks: placements - depth,
      recent,
      heat: heat.slice(),
      path: Array.from({ length: depth }, (_, level) => ({
        slot: slots[level],
        value: values[level],
        placement: entered[level],
      })),
      dead: this.#deadValues(),
      slot: isFull || !this.#model.isConsistent ? null : slots[depth],
      next: next === NO_VALUE ? null : next,
    };
  }

  lastAction(): PuzzleAction {
    const { placed, depth, slots, values } = this.#state;
    const level = placed ? depth - 1 : depth;
    const [slot, value] = [slots[level], values[level]];
    return { kind: placed ? 'place' : 'lift', slot, value, square: this.#model.squareOf(slot, value) };
  }

  placementAt(level: number): number {
    return level < this.#state.depth ? this.#state.entered[level] : 0;
  }

  stopAs({ limit }: PuzzleSettings): void {
    this.#limit = limit;
  }

  #place(): void {
    const state = this.#state;
    const level = state.depth++;
    state.values[level] = state.next;
    state.entered[level] = ++state.placements;
    state.placed = true;
    this.#sketch?.place(choiceOf(state.slots[level], state.next));
    this.#write(level);
    this.#openLevel();
  }

  #lift(): void {
    const state = this.#state;
    // The branches under the value are summed up in its own.
    state.deadLength = state.firstDead[state.depth];
    const level = --state.depth;
    const slot = state.slots[level];
    const value = state.values[level];
    state.dead[state.deadLength++] = value;
    state.dead[state.deadLength++] = state.placements - state.entered[level] + 1;
    state.heat[this.#model.squareOf(slot, value)]++;
    state.placed = false;
    this.#sketch?.lift();
    this.#erase(level);
    state.next = this.#model.nextCandidate(slot, value);
  }

  /** Chooses the slot for level `depth`, and its first value. */
  #openLevel(): void {
    const state = this.#state;
    const { slots } = this.#model;
    state.firstDead[state.depth] = state.deadLength;
    state.next = NO_VALUE;
    if (state.depth === slots.length || !this.#model.isConsistent) return;
    const slot = this.#choosesFewest ? this.#slotWithFewest() : slots[state.depth];
    state.slots[state.depth] = slot;
    state.next = this.#model.nextCandidate(slot, NO_VALUE);
  }

  #slotWithFewest(): number {
    const model = this.#model;
    let [best, fewest] = [0, Infinity];
    for (const slot of model.slots) {
      if (this.#isFilled[slot]) continue;
      let count = 0;
      let value = model.nextCandidate(slot, NO_VALUE);
      while (value !== NO_VALUE && ++count < fewest) value = model.nextCandidate(slot, value);
      if (count < fewest) [best, fewest] = [slot, count];
      if (fewest === 0) break;
    }
    return best;
  }

  #write(level: number): void {
    const slot = this.#state.slots[level];
    this.#model.place(slot, this.#state.values[level]);
    this.#isFilled[slot] = 1;
  }

  #erase(level: number): void {
    const slot = this.#state.slots[level];
    this.#model.remove(slot, this.#state.values[level]);
    this.#isFilled[slot] = 0;
  }

  #deadValues(): DeadValue[] {
    const { depth, dead, deadLength, firstDead } = this.#state;
    const found: DeadValue[] = [];
    for (let [i, level] = [0, 0]; i < deadLength; i += 2) {
      while (level < depth && firstDead[level + 1] <= i) level++;
      found.push({ level, value: dead[i], size: dead[i + 1] });
    }
    return found;
  }
}

export const SLOT_SEARCH: SearchKind<PuzzleSettings, PuzzleFrame> = {
  start: (settings) => new PuzzleMachine(settings),
  sameRules: (a, b) => a.rule === b.rule && identityOfPuzzle(a.puzzle) === identityOfPuzzle(b.puzzle),
  stopsSooner: (a, b) => a.limit < b.limit,
  budgetFor: () => USUAL_BUDGET,
  // Choosing the slot with the fewest candidates looks at every empty one.
  stepsBetweenPauses: ({ rule }) => (rule === 'fewest' ? 4000 : 50_000),
};
