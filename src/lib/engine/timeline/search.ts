// All that a timeline and a playhead ask of a search. The knight's is one kind, and the other puzzles' is another.

import type { Sketch, SketchPlan } from '../sketch/sketch.ts';
import type { Budget, Sized } from './checkpoints.ts';

/** How many steps a backtrack stays in view. */
export const TRACE_STEPS = 12;

/** What every kind of frame has. A frame is plain data, so that it can leave a worker. */
export interface BasicFrame {
  readonly step: number;
  /** Null until the search has ended. */
  readonly outcome: string | null;
  readonly placements: number;
  readonly backtracks: number;
  /** The last steps, this one first. */
  readonly recent: readonly { readonly kind: 'place' | 'lift' }[];
  /** Backtracks by square. */
  readonly heat: Float64Array;
}

/** A search that can stop after any step, and be put back to one that it saved. */
export interface Search<Settings, Frame extends BasicFrame, Saved extends Sized = Sized> {
  /** Placements and backtracks so far. */
  readonly step: number;
  readonly placements: number;
  /** Tours or other solutions so far. */
  readonly found: number;
  readonly outcome: Frame['outcome'];
  /** Takes this many steps, or fewer if the search ends. */
  advance(steps: number): void;
  /** Starts a sketch of the steps from here on. Do not restore the search after that. */
  beginSketch(plan: SketchPlan): Sketch;
  save(): Saved;
  restore(saved: Saved): void;
  frame(recent: Frame['recent']): Frame;
  lastAction(): Frame['recent'][number];
  /** The number of the placement that stands at this level of the path, or 0 if the path is shorter. */
  placementAt(level: number): number;
  /** From now on it stops where these settings do. */
  stopAs(settings: Settings): void;
}

export interface SearchKind<Settings, Frame extends BasicFrame> {
  start(settings: Settings): Search<Settings, Frame>;
  /** Whether both take the same steps, wherever each stops. */
  sameRules(a: Settings, b: Settings): boolean;
  stopsSooner(a: Settings, b: Settings): boolean;
  budgetFor(settings: Settings): Budget;
  /** About as many as take two milliseconds. */
  stepsBetweenPauses(settings: Settings): number;
}
