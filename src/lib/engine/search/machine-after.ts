import { coordinatesOf, type Shape, type Square } from '../board/board.ts';
import { moveBetween } from '../board/moves.ts';
import { Machine } from './machine.ts';
import { prepend } from './queue.ts';
import { DEFAULTS, type Settings } from './rules.ts';

/**
 * A machine that has walked this path with no other move left at any square but the last. It cannot leave
 * the path, so `exhausted` proves that no tour begins this way.
 */
export function machineAfter(shape: Shape, path: readonly Square[], rules: Partial<Settings> = {}): Machine {
  const machine = new Machine({ ...DEFAULTS, ...shape, ...rules, start: coordinatesOf(shape, path[0]) });
  machine.advance(1);
  for (let level = 0; level < path.length - 1; level++) {
    const move = moveBetween(shape, path[level], path[level + 1]);
    if (move === null || path.indexOf(path[level + 1]) <= level) throw new RangeError('Not a knight’s path');
    machine.queues[level] = prepend(move, 0);
    machine.advance(1);
  }
  return machine;
}
