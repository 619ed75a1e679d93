// The two textbook searches, flat out. It takes the same steps as `Machine`, but leaves it the
// first square, the last square, and the registers that describe a single step.

import type { Sketch } from '../sketch/sketch.ts';
import type { History } from './history.ts';
import {
  countExits,
  exitsOf,
  JUMP,
  LONGEST_SIDE,
  MOST_CELLS,
  type Cell,
  type PaddedBoard,
} from './padded-board.ts';
import { firstOf, prepend, restOf, type Queue } from './queue.ts';
import type { Rules } from './rules.ts';
import { traitsOf } from './strategies.ts';

/** The parts of a `Machine` that a sprint reads and writes. */
interface SearchState {
  readonly rules: Rules;
  readonly board: PaddedBoard;
  readonly tourLength: number;
  readonly state: { depth: number; placements: number; charged: number };
  readonly path: Int32Array;
  readonly queues: Int32Array;
  readonly queuesByExits: Int32Array;
  readonly history: History | null;
  readonly sketch: Sketch | null;
}

// Below this, copying the state in and out costs more than it saves.
const SHORTEST = 32;
// Short bursts keep the counter a small integer and let the compiler optimise the whole function.
const LONGEST = 1 << 15;

// The loop works on copies, because arrays that never move compile to fixed addresses: a third faster.
const free = new Uint8Array(MOST_CELLS);
const path = new Int32Array(LONGEST_SIDE ** 2);
const queues = new Int32Array(LONGEST_SIDE ** 2);
const queuesByExits = new Int32Array(256);
// Longer than they need be, since an array of up to 64 bytes lives in the heap, where it does move.
const jump = Int32Array.from({ length: 32 }, (_, move) => JUMP[move]);
const ranks = new Int32Array(32);

/** By name, so that a new strategy takes the general loop until this one has learned it. */
export const canSprint = ({ strategy, tieBreak, prune }: Rules): boolean =>
  !prune && (strategy === 'dfs' || (strategy === 'warnsdorff' && tieBreak === 'first'));

/** Makes up to this many placements. */
export function sprint(machine: SearchState, placements: number): void {
  if (placements < SHORTEST) return;
  const { state, board } = machine;
  free.set(board.free);
  path.set(machine.path.subarray(0, state.depth));
  queues.set(machine.queues.subarray(0, state.depth));
  queuesByExits.set(machine.queuesByExits);

  burst(machine, Math.min(placements, LONGEST) | 0);

  board.free.set(free.subarray(0, board.free.length));
  machine.path.set(path.subarray(0, state.depth));
  machine.queues.set(queues.subarray(0, state.depth));
}

/** An insertion sort of ranks that hold the degree, then the place in the order, then the move. */
function sortByDegree(cell: Cell, queue: Queue): Queue {
  let count = 0;
  for (let rest = queue; rest !== 0; rest = restOf(rest)) {
    const move = firstOf(rest);
    const rank = (countExits(exitsOf(free, (cell + jump[move]) | 0)) << 8) | (count << 4) | move;
    let i = count++;
    for (; i > 0 && ranks[i - 1] > rank; i--) ranks[i] = ranks[i - 1];
    ranks[i] = rank;
  }
  let sorted = 0;
  while (count > 0) sorted = prepend(firstOf(ranks[--count]), sorted);
  return sorted;
}

function burst({ state, history, sketch, tourLength, rules }: SearchState, most: number): void {
  const recording = history !== null;
  const sketching = sketch !== null;
  const sorting = traitsOf(rules).sort !== null;
  const lastButOne = (tourLength - 2) | 0;
  let level = (state.depth - 1) | 0;
  let cell = path[level];
  let queue = queues[level];
  let left = most | 0;
  let targets = 0;

  for (;;) {
    if (queue === 0) {
      if (level === 0) break;
      if (recording) history.lift(cell);
      if (sketching) sketch.lift();
      free[cell] = 1;
      cell = path[--level];
      queue = queues[level];
      continue;
    }
    if (left === 0 || level === lastButOne) break;
    const move = firstOf(queue);
    const target = (cell + jump[move]) | 0;
    const exits = exitsOf(free, target);
    const onward = queuesByExits[exits];
    queue = restOf(queue);
    left = (left - 1) | 0;
    if (recording) history.place(level, move, state.placements + most - left);
    if (sketching) sketch.place(target);
    if (onward !== 0) {
      queues[level++] = queue;
      path[level] = cell = target;
      free[cell] = 0;
      queue = onward;
      if (sorting) {
        targets += countExits(exits);
        if (restOf(queue) !== 0) queue = sortByDegree(cell, queue);
      }
    } else {
      // A dead end is placed and lifted without ever being marked.
      if (recording) history.lift(target);
      if (sketching) sketch.lift();
    }
  }

  const placed = most - left;
  queues[level] = queue;
  state.depth = level + 1;
  state.placements += placed;
  state.charged += 8 * (placed + targets);
}
