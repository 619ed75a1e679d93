// The search, going on from a path that the reader has made.

import { coordinatesOf, type Size, type Square } from '../../../engine/board/board.ts';
import { moveBetween } from '../../../engine/board/moves.ts';
import { Machine } from '../../../engine/search/machine.ts';
import { searchToEnd } from '../../../engine/search/pace.ts';
import { prepend } from '../../../engine/search/queue.ts';
import { DEFAULTS, type Settings } from '../../../engine/search/rules.ts';
import type { Work } from '../../../engine/work.ts';

/** Placements that the computer may add before it gives up. */
export const ONWARD_LIMIT = 1_000_000;

/**
 * A machine that has walked this path with no other move left at any square but the last. It cannot leave
 * the path, so `exhausted` proves that no tour begins this way.
 */
export function machineAfter(size: Size, path: readonly Square[], rules: Partial<Settings> = {}): Machine {
  const machine = new Machine({ ...DEFAULTS, ...size, ...rules, start: coordinatesOf(size, path[0]) });
  machine.advance(1);
  for (let level = 0; level < path.length - 1; level++) {
    const move = moveBetween(size, path[level], path[level + 1]);
    if (move === null || path.indexOf(path[level + 1]) <= level) throw new RangeError('Not a knight’s path');
    machine.queues[level] = prepend(move, 0);
    machine.advance(1);
  }
  return machine;
}

/** The square that Warnsdorff's rule takes next, or null if there is none. */
export function hintAfter(size: Size, path: readonly Square[]): Square | null {
  const machine = machineAfter(size, path);
  machine.advance(1);
  return machine.squares[path.length] ?? null;
}

export interface Onward {
  readonly outcome: 'tour' | 'exhausted' | 'limit';
  /** The computer's own, without the reader's. */
  readonly placements: number;
  readonly path: readonly Square[];
}

/** It prunes, since a path made by hand is often doomed. */
export function* searchOnward(size: Size, path: readonly Square[], limit = ONWARD_LIMIT): Work<Onward> {
  const machine = machineAfter(size, path, { prune: true, tieBreak: 'far', limit: path.length + limit });
  const outcome = (yield* searchToEnd(machine)) as Onward['outcome'];
  return { outcome, placements: machine.state.placements - path.length, path: [...machine.squares] };
}
