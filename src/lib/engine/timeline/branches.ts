import type { Move } from '../board/moves.ts';
import type { History } from '../search/history.ts';
import type { Machine } from '../search/machine.ts';

/** A move from a square on the path that was tried and taken back. */
export interface DeadBranch {
  readonly level: number;
  readonly move: Move;
  /** The number of its first placement. */
  readonly began: number;
  /** The placements made in it. */
  readonly size: number;
  /** The tours found in it, which a search for a later tour has passed. */
  readonly tours: number;
}

/** The explored tree, folded: the path, and the finished branches that hang from it, in search order. */
export interface Branches {
  /** For each level of the path, the number of the placement that entered it. */
  readonly entered: Float64Array;
  readonly dead: readonly DeadBranch[];
}

/** The step that made this placement at this level. */
export const stepOfPlacement = (placement: number, level: number): number => 2 * placement - level - 1;

export function branchesOf({ state }: Machine, history: History): Branches {
  const { began } = history;
  const entered = new Float64Array(state.depth).fill(1);
  const dead: DeadBranch[] = [];
  for (let level = 0; level < state.depth; level++) {
    // Entries older than this level's own placement belong to an earlier visit.
    const tried: { move: Move; began: number }[] = [];
    for (let move = 1; move <= 8; move++) {
      const placement = began[8 * level + move - 1];
      if (placement > entered[level]) tried.push({ move, began: placement });
    }
    if (tried.length > 1) tried.sort((a, b) => a.began - b.began);
    for (const [i, branch] of tried.entries()) {
      const isLast = i === tried.length - 1;
      const next = isLast ? state.placements + 1 : tried[i + 1].began;
      if (isLast && level < state.depth - 1) entered[level + 1] = branch.began;
      else
        dead.push({
          level,
          ...branch,
          size: next - branch.began,
          tours: history.toursAfter(level, branch.move),
        });
    }
  }
  return { entered, dead };
}
