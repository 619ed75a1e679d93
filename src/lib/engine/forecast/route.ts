// The tour that a search ends on, without the search. Skipping a branch that holds no tour cannot change which
// tour comes first, so this runs the one machine, and turns it back wherever a path is proved dead.

import { isRectangle, squareAt, type Square } from '../board/board.ts';
import { Machine } from '../search/machine.ts';
import type { Rules } from '../search/rules.ts';
import { reasonAgainst } from '../solve/verdict.ts';
import type { Work } from '../work.ts';
import { Decider, MOST_TESTS } from './decision.ts';

/** A move that the search tries and takes back, with all that lies under it. */
export interface DeadMove {
  /** It follows this many squares of the tour. */
  readonly level: number;
  readonly square: Square;
}

export interface Route {
  readonly outcome: 'tour' | 'exhausted';
  /** Empty if there is none; the one dead move is then the start. */
  readonly tour: readonly Square[];
  /** In search order. */
  readonly dead: readonly DeadMove[];
}

/** After this many backtracks with no new depth, the path probably has a flaw that the proof misses. */
const PATIENCE = 24;

/** Null if the budget of tests ran out. */
export function* findRoute(rules: Rules, tests = MOST_TESTS): Work<Route | null, void> {
  const start = squareAt(rules, rules.start);
  if (isRectangle(rules) && reasonAgainst(rules))
    return { outcome: 'exhausted', tour: [], dead: [{ level: 0, square: start }] };

  // Pruning is sound, so it changes the cost and not the route.
  const machine = new Machine({ ...rules, prune: false, limit: Infinity, tour: 1 });
  const decider = new Decider(rules, tests);
  const path: Square[] = [];
  const dead: DeadMove[] = [];
  let [deepest, retreats] = [0, 0];

  for (; machine.outcome === null; yield) {
    if (decider.isSpent) return null;
    machine.advance(1);
    const { depth, placed } = machine.state;
    if (placed) {
      path.push(machine.board.squareOf(machine.path[depth - 1]));
      if (depth > deepest) [deepest, retreats] = [depth, 0];
      if (machine.queues[depth - 1] !== 0 && decider.test(path)) machine.queues[depth - 1] = 0;
      continue;
    }
    while (dead.length > 0 && dead[dead.length - 1].level > depth) dead.pop();
    dead.push({ level: depth, square: path.splice(depth)[0] });
    if (++retreats < PATIENCE || machine.queues[depth - 1] === 0) continue;
    if ((yield* decider.decide(path)) === 'impossible') machine.queues[depth - 1] = 0;
    else [deepest, retreats] = [depth, 0];
  }
  return { outcome: path.length > 0 ? 'tour' : 'exhausted', tour: path, dead };
}
