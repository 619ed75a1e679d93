// The earliest move that pruning's own tests prove fatal. It is quick on any board, but the true mistake may be
// earlier: forecast/fatal-move.ts finds that.

import { isRectangle, tourLengthOf, type Square } from '../board/board.ts';
import { colourSurplus } from '../board/colours.ts';
import { PaddedBoard } from '../search/padded-board.ts';
import { Pruning, type Doom } from '../search/pruning.ts';
import { reasonAgainst, type ShapePuzzle } from '../solve/verdict.ts';

export interface ObviousProof {
  /**
   * `hopeless`: no tour of the rectangle leaves this start. `colours`: a board with holes has too many squares of
   * one colour. `no-return`: a closed tour has no square left to end on.
   */
  readonly proof: Doom | 'hopeless' | 'colours' | 'no-return';
  /** The squares that the proof is about, as they were right after the move. */
  readonly stranded: readonly Square[];
}

/** `level` is its place on the path; its number on the board is one more. */
export type FatalMove = ObviousProof & { readonly level: number };

export function obviousFatalMove(rules: ShapePuzzle, path: ArrayLike<Square>): FatalMove | null {
  if (path.length === 0) return null;
  if (isRectangle(rules)) {
    if (reasonAgainst(rules)) return { level: 0, proof: 'hopeless', stranded: [] };
  } else {
    const stranded = colourSurplus(rules, path[0], rules.closed);
    if (stranded) return { level: 0, proof: 'colours', stranded };
  }
  const board = new PaddedBoard(rules);
  const pruning = new Pruning(board);

  const test = (level: number): FatalMove | null => {
    board.clear();
    for (let i = 0; i <= level; i++) board.free[board.cellOf(path[i])] = 0;
    const remaining = tourLengthOf(rules) - level - 1;
    const doom = pruning.doom(board.cellOf(path[level]), remaining);
    if (doom)
      return { level, proof: doom, stranded: pruning.stranded(doom).map((cell) => board.squareOf(cell)) };
    const shutIn = rules.closed && board.degree(board.cellOf(path[0])) === 0;
    return shutIn ? { level, proof: 'no-return', stranded: [path[0]] } : null;
  };

  // Once a proof holds, one holds after every later move short of a full board: so bisect.
  let safe = -1;
  const last = Math.min(path.length, tourLengthOf(rules) - 1) - 1;
  let fatal = last < 0 ? null : test(last);
  while (fatal && fatal.level - safe > 1) {
    const middle = (safe + fatal.level) >> 1;
    const earlier = test(middle);
    if (earlier) fatal = earlier;
    else safe = middle;
  }
  return fatal;
}
