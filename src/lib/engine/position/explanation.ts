import type { Square } from '../board/board.ts';
import type { Move } from '../board/moves.ts';
import type { Halt } from '../search/machine.ts';
import type { Rules } from '../search/rules.ts';
import { traitsOf } from '../search/strategies.ts';
import type { Frame } from '../timeline/frame.ts';
import { areTied, type Options } from './options.ts';

/** What a step did and why, as codes for the dictionaries to word. */
export type Explanation =
  { readonly kind: 'empty' } | { readonly kind: 'start'; readonly square: Square } | Placement | Retreat;

export interface Placement {
  readonly kind: 'place';
  readonly square: Square;
  readonly move: Move;
  /** Its entry of s[]. Null for plain search. */
  readonly degree: number | null;
  /** Whether an earlier move from the same square has failed. */
  readonly retry: boolean;
  /** `only`: no other move is left. `tie`: a move that is still left has the same s. */
  readonly why: 'only' | 'order' | 'degree' | 'tie';
}

export interface Retreat {
  readonly kind: 'lift';
  readonly square: Square;
  readonly parent: Square | null;
  /** `blocked`: it had no free target. `spent`: each of its moves was tried. */
  readonly why: Halt | 'blocked' | 'spent';
}

export function explain(rules: Rules, frame: Frame, optionsAt: (level: number) => Options): Explanation {
  const [action, previous] = frame.recent;
  if (!action) return { kind: 'empty' };
  const { square, parent } = action;
  if (action.kind === 'lift') {
    const why = previous.kind === 'place' ? (previous.halt ?? 'blocked') : 'spent';
    return { kind: 'lift', square, parent, why };
  }
  if (parent === null) return { kind: 'start', square };

  return placementAmong(rules, optionsAt(frame.path.length - 2));
}

/** What the next step will do, and why. The search must not have ended. */
export function explainNext(rules: Rules, frame: Frame, optionsAt: (level: number) => Options): Explanation {
  const [action] = frame.recent;
  const level = frame.path.length - 1;
  if (!action) return { kind: 'empty' };
  const options = optionsAt(level);
  if (options.inTurn.some(({ status }) => status === 'next')) return placementAmong(rules, options);
  const why = action.kind === 'place' ? (action.halt ?? 'blocked') : 'spent';
  return { kind: 'lift', square: frame.path[level], parent: frame.path[level - 1] ?? null, why };
}

/** The first of a square's moves that has not failed. */
function placementAmong(rules: Rules, { inTurn }: Options): Placement {
  const [chosen, ...left] = inTurn.filter(({ status }) => ['taken', 'next', 'waiting'].includes(status));
  const degree = traitsOf(rules).showsDegrees ? chosen.s : null;
  let why: Placement['why'] = 'order';
  if (left.length === 0) why = 'only';
  else if (degree !== null) why = areTied(left[0], chosen) ? 'tie' : 'degree';
  const retry = inTurn.some(({ status }) => status === 'tried');
  return { kind: 'place', square: chosen.target as Square, move: chosen.move, degree, retry, why };
}
