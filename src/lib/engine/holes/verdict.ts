// Whether a board with holes has a tour. No theorem says, so this searches, and turns back wherever the proofs
// of engine/forecast show a path dead.

import { squareAt, type Square } from '../board/board.ts';
import { MOST_TESTS } from '../forecast/decision.ts';
import { evidenceAgainst, type Evidence } from '../forecast/fatal-move.ts';
import { Proof } from '../forecast/proof.ts';
import { findRoute } from '../forecast/route.ts';
import { DEFAULTS } from '../search/rules.ts';
import type { ShapePuzzle } from '../solve/verdict.ts';
import type { Work } from '../work.ts';

export type BoardVerdict =
  | { readonly exists: true; readonly tour: readonly Square[] }
  /** The evidence is about the path that holds the start alone. */
  | { readonly exists: false; readonly evidence: Evidence }
  /** The budget of tests ran out, which proves nothing. */
  | { readonly exists: null };

/** The board must be `isWithinReach`. It may be a whole rectangle. */
export function* verdictOf(puzzle: ShapePuzzle, tests = MOST_TESTS): Work<BoardVerdict, void> {
  const { rows, cols, holes, start, closed } = puzzle;
  const route = yield* findRoute({ ...DEFAULTS, rows, cols, holes, start, closed, tieBreak: 'far' }, tests);
  if (!route) return { exists: null };
  if (route.outcome === 'tour') return { exists: true, tour: route.tour };
  return { exists: false, evidence: evidenceAgainst(puzzle, new Proof(puzzle), [squareAt(puzzle, start)]) };
}
