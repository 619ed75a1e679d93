// A search as a table: one row for each step, with the counters just after it.

import { coordinatesOf } from '../../../engine/board/board.ts';
import { Machine } from '../../../engine/search/machine.ts';
import { COUNTERS, type Settings } from '../../../engine/search/rules.ts';
import { lastAction } from '../../../engine/timeline/frame.ts';
import type { CsvCell } from '../../../text/csv.ts';
import type { StepRange } from './exports.ts';

export const TRACE_COLUMNS = [
  ...['lane', 'strategy', 'step', 'action', 'row', 'col', 'depth'],
  ...COUNTERS,
  'outcome',
];

export class StepTrace {
  readonly #machine: Machine;
  readonly #lane: string;
  readonly #range: StepRange;

  constructor(lane: string, settings: Settings, range: StepRange) {
    this.#machine = new Machine(settings);
    this.#lane = lane;
    this.#range = range;
  }

  get step(): number {
    return this.#machine.step;
  }

  /** Yields null now and then on the way to the range, so that the caller can stop for breath. */
  *rows(): Generator<CsvCell[] | null, void> {
    const machine = this.#machine;
    const { from, to } = this.#range;
    // A pruned step may cost thousands of plain ones.
    const stride = machine.rules.prune ? 32 : 4096;
    while (machine.step < from && machine.outcome === null) {
      machine.advance(Math.min(stride, from - machine.step));
      yield null;
    }
    if (machine.step < from) return;
    yield this.#row();
    while (machine.step < to && machine.outcome === null) {
      machine.advance(1);
      yield this.#row();
    }
  }

  #row(): CsvCell[] {
    const { step, rules, state, counters, outcome } = this.#machine;
    const action = step > 0 ? lastAction(this.#machine) : null;
    return [
      this.#lane,
      rules.strategy,
      step,
      action && (action.kind === 'place' ? 'place' : 'backtrack'),
      ...(action ? coordinatesOf(rules, action.square) : [null, null]),
      state.depth,
      ...COUNTERS.map((counter) => counters[counter]),
      outcome,
    ];
  }
}
