// A trace as steps to play: the program's own, and those of a correct search that makes the same choices for as
// long as they are right.

import { TRACE_STEPS, type Action, type Shape, type Square } from '../../engine/index.ts';
import { LIFT, type Misstep } from './misstep.ts';
import type { Judgement } from './verdict.ts';

export interface Replay {
  readonly size: Shape;
  readonly steps: ArrayLike<Square> & Iterable<Square>;
  /** Where it parts from a correct search, if it does. */
  readonly parting: (Pick<Misstep, 'step' | 'from' | 'to' | 'yours' | 'correct'> & Partial<Misstep>) | null;
}

export const replayOf = ({ size, steps, fault, doubt }: Judgement): Replay => ({
  size,
  steps,
  parting: fault ?? doubt,
});

export interface Films {
  readonly yours: readonly Square[];
  /** Null if nothing is amiss. */
  readonly correct: readonly Square[] | null;
}

export function filmsOf({ steps, parting }: Replay): Films {
  if (!parting) return { yours: [...steps], correct: null };
  const shared = [...steps].slice(0, parting.step);
  return { yours: [...shared, ...parting.yours], correct: [...shared, ...parting.correct] };
}

/** The path after this many steps, and the last few of them, the latest first. */
export function stillOf(film: readonly Square[], step: number): { path: Square[]; recent: Action[] } {
  const path: Square[] = [];
  const recent: Action[] = [];
  const end = Math.min(step, film.length);
  for (let i = 0; i < end; i++) {
    const kind = film[i] === LIFT ? 'lift' : 'place';
    const square = kind === 'lift' ? (path.pop() ?? 0) : film[i];
    if (i >= end - TRACE_STEPS) recent.unshift({ kind, square, parent: path.at(-1) ?? null, halt: null });
    if (kind === 'place') path.push(square);
  }
  return { path, recent };
}
