// Knuth's estimate of a search tree's size. A probe walks from the root to a dead end, choosing at random. If
// it met d1, d2, d3… choices, a tree with those choices everywhere would have 1 + d1 + d1·d2 + … nodes. The
// mean of that sum over all probes is exactly the size of the real tree.

import { areaOf, squareAt } from '../../../engine/board/board.ts';
import { countExits, exitsOf, JUMP, PaddedBoard } from '../../../engine/search/padded-board.ts';
import type { Rules } from '../../../engine/search/rules.ts';
import type { Work } from '../../../engine/work.ts';
import { drawBelow } from './sampling.ts';

export interface Estimate {
  /** Placements in the whole tree. */
  readonly mean: number;
  /** The standard error of that mean, as far as the probes themselves can tell. */
  readonly error: number;
}

const PROBES_PER_SLICE = 500;

/** The move of the set bit that has `skip` set bits below it. */
function moveAmong(exits: number, skip: number): number {
  let rest = exits;
  for (let i = 0; i < skip; i++) rest &= rest - 1;
  return 32 - Math.clz32(rest & -rest);
}

function probe({ free }: PaddedBoard, path: Int32Array, seed: number, draw: number): number {
  let nodes = 0;
  let depth = 0;
  for (let width = 1; width > 0;) {
    const cell = path[depth++];
    free[cell] = 0;
    nodes += width;
    const exits = exitsOf(free, cell);
    const choices = countExits(exits);
    width *= choices;
    if (choices > 0) path[depth] = cell + JUMP[moveAmong(exits, drawBelow(choices, seed, draw, depth))];
  }
  while (depth > 0) free[path[--depth]] = 1;
  return nodes;
}

/** Yields the share done between slices. */
export function* estimateTree(rules: Rules, probes: number): Work<Estimate> {
  const board = new PaddedBoard(rules);
  const path = new Int32Array(areaOf(rules));
  path[0] = board.cellOf(squareAt(rules, rules.start));
  // Welford's running mean and sum of squares.
  let mean = 0;
  let squares = 0;
  for (let draw = 1; draw <= probes; draw++) {
    const nodes = probe(board, path, rules.seed, draw);
    const gap = nodes - mean;
    mean += gap / draw;
    squares += gap * (nodes - mean);
    if (draw % PROBES_PER_SLICE === 0) yield draw / probes;
  }
  return { mean, error: Math.sqrt(squares / Math.max(1, probes - 1) / probes) };
}
