// The reader's score for a target, on a board as it stands.

import { columnOf, rowOf } from '../board/board.ts';
import type { Move } from '../board/moves.ts';
import { compile, type Value } from '../score/compile.ts';
import type { Name } from '../score/expression.ts';
import { parseScore } from '../score/parse.ts';
import { JUMP, PaddedBoard, type Cell } from './padded-board.ts';
import { seededHash } from './random.ts';
import type { Rules } from './rules.ts';

/** The knight stands on `cell`. It is move number `depth`, and was put there by placement number `placement`. */
export type Scorer = (cell: Cell, move: Move, depth: number, placement: number) => number;

/** Not `Math.hypot`, whose last digit differs between browsers, and would then break a tie. */
const distance = (down: number, across: number): number => Math.sqrt(down * down + across * across);

export function scorerFor(board: PaddedBoard, rules: Rules): Scorer {
  const { rows, cols, start, seed } = rules;
  const empty = new PaddedBoard(rules);
  const at = { target: 0, move: 0, depth: 0, placement: 0 };
  const row = (): number => rowOf(rules, board.squareOf(at.target)) + 1;
  const col = (): number => columnOf(rules, board.squareOf(at.target)) + 1;
  const values: Record<Name, Value> = {
    exits: () => board.degree(at.target),
    emptyExits: () => empty.degree(at.target),
    lookahead: () => board.lookahead(at.target),
    edge: () => Math.min(row() - 1, rows - row(), col() - 1, cols - col()),
    centre: () => distance(row() - (rows + 1) / 2, col() - (cols + 1) / 2),
    home: () => distance(row() - start[0], col() - start[1]),
    row,
    col,
    move: () => at.move,
    number: () => at.depth + 1,
    rows: () => rows,
    cols: () => cols,
    random: () => seededHash(seed, at.placement, at.move) / 2 ** 32,
  };
  const score = compile(parseScore(rules.score), (name) => values[name]);
  return (cell, move, depth, placement) => {
    at.target = cell + JUMP[move];
    at.move = move;
    at.depth = depth;
    at.placement = placement;
    return score();
  };
}
