// From stage 3 on, each move must have the fewest exits of those not yet tried. Ties may go either way.

import { neighboursOf, type Square } from '../../../engine/index.ts';
import { LIFT, type Replay } from '../../../homework/index.ts';

export interface WorseMove {
  /** How many steps before it were right. */
  readonly step: number;
  readonly from: Square;
  readonly taken: { square: Square; exits: number };
  readonly better: { square: Square; exits: number };
}

/** The steps must be those of a legal search. */
export function firstWorseMove({ size, steps }: Replay): WorseMove | null {
  const levels: { square: Square; tried: Square[] }[] = [];
  const visited = new Set<Square>();
  const freeFrom = (square: Square): Square[] =>
    neighboursOf(size, square).filter((next) => !visited.has(next));
  const withExits = (square: Square): WorseMove['taken'] => ({ square, exits: freeFrom(square).length });

  for (const [step, square] of [...steps].entries()) {
    const top = levels.at(-1);
    if (square === LIFT) {
      visited.delete(levels.pop()?.square ?? LIFT);
      continue;
    }
    if (top) {
      const taken = withExits(square);
      const untried = freeFrom(top.square).filter((next) => !top.tried.includes(next));
      const better = untried.map(withExits).reduce((a, b) => (b.exits < a.exits ? b : a), taken);
      if (better !== taken) return { step, from: top.square, taken, better };
      top.tried.push(square);
    }
    levels.push({ square, tried: [] });
    visited.add(square);
  }
  return null;
}
