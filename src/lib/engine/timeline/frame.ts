import { gridLengthOf, type Square } from '../board/board.ts';
import type { History } from '../search/history.ts';
import type { Halt, Machine } from '../search/machine.ts';
import type { Counters, Outcome } from '../search/rules.ts';
import { branchesOf, type Branches } from './branches.ts';

/** One step. */
export interface Action {
  readonly kind: 'place' | 'lift';
  readonly square: Square;
  /** The square below it on the path, or null for the start. */
  readonly parent: Square | null;
  readonly halt: Halt | null;
}

/** All that the views show of a search at one step. Plain data, so that it can leave a worker. */
export interface Frame extends Counters, Branches {
  readonly step: number;
  readonly outcome: Outcome | null;
  readonly tours: number;
  readonly path: Uint16Array;
  /** The moves left at each level, as queues. */
  readonly queues: Int32Array;
  /** The last steps, this one first. */
  readonly recent: readonly Action[];
  /** Backtracks by square. */
  readonly heat: Float64Array;
}

export function lastAction({ state, path, board }: Machine): Action {
  const level = state.placed ? state.depth - 1 : state.depth;
  return {
    kind: state.placed ? 'place' : 'lift',
    square: board.squareOf(path[level]),
    parent: level > 0 ? board.squareOf(path[level - 1]) : null,
    halt: state.halt,
  };
}

export function frameOf(machine: Machine, history: History, recent: readonly Action[]): Frame {
  const heat = new Float64Array(gridLengthOf(machine.rules));
  for (let square = 0; square < heat.length; square++)
    heat[square] = history.heat[machine.board.cellOf(square)];
  return {
    step: machine.step,
    outcome: machine.outcome,
    tours: machine.state.tours,
    ...machine.counters,
    ...branchesOf(machine, history),
    path: machine.squares,
    queues: machine.queues.slice(0, machine.state.depth),
    recent,
    heat,
  };
}
