import type { History } from '../search/history.ts';
import type { Machine, Registers } from '../search/machine.ts';
import { branchesOf } from './branches.ts';
import type { Sized } from './checkpoints.ts';

/** A search and its history at one step, with the empty parts of their arrays left out. */
export interface Snapshot extends Sized {
  readonly state: Registers;
  readonly path: Uint16Array;
  readonly queues: Int32Array;
  /** Level, move and size of each dead branch. */
  readonly dead: Float64Array;
  /** Cell and count of each cell with backtracks. */
  readonly heat: Float64Array;
  /** Index, `began` and count of each current entry in `History.tours`. */
  readonly tours: Float64Array;
}

/** Shared, since nearly every snapshot has none. */
const NO_TOURS = new Float64Array();

export function save(machine: Machine, history: History): Snapshot {
  const { depth } = machine.state;
  const dead: number[] = [];
  for (const { level, move, size } of branchesOf(machine, history).dead) dead.push(level, move, size);
  const heat: number[] = [];
  for (let cell = 0; cell < history.heat.length; cell++) {
    if (history.heat[cell] > 0) heat.push(cell, history.heat[cell]);
  }
  const tours = [...history.tours].flatMap(([index, { began, count }]) =>
    began === history.began[index] ? [index, began, count] : [],
  );
  const arrays = {
    path: new Uint16Array(machine.path.subarray(0, depth + 1)),
    queues: machine.queues.slice(0, depth),
    dead: new Float64Array(dead),
    heat: new Float64Array(heat),
    tours: tours.length > 0 ? new Float64Array(tours) : NO_TOURS,
  };
  const bytes = Object.values(arrays).reduce((sum, array) => sum + array.byteLength, 0);
  return { step: machine.step, bytes, state: { ...machine.state }, ...arrays };
}

export function restore(machine: Machine, history: History, snapshot: Snapshot): void {
  const { state, path, dead, heat, tours } = snapshot;
  Object.assign(machine.state, state);
  machine.path.set(path);
  machine.queues.set(snapshot.queues);
  machine.board.clear();
  for (let level = 0; level < state.depth; level++) machine.board.free[path[level]] = 0;

  history.heat.fill(0);
  for (let i = 0; i < heat.length; i += 2) history.heat[heat[i]] = heat[i + 1];

  history.tours.clear();
  for (let i = 0; i < tours.length; i += 3)
    history.tours.set(tours[i], { began: tours[i + 1], count: tours[i + 2] });

  // Placements are numbered in search order, so the branches' sizes give back their numbers.
  history.began.fill(0);
  let placement = 2;
  let i = 0;
  for (let level = 0; level < state.depth; level++) {
    for (; i < dead.length && dead[i] === level; i += 3) {
      history.place(level, dead[i + 1], placement);
      placement += dead[i + 2];
    }
    if (level < state.depth - 1) history.place(level, machine.moveFrom(level), placement++);
  }
}
