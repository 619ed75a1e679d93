// Stage 1: the knight must take some free move for as long as there is one. Which one is the reader's choice.

import {
  contains,
  coordinatesOf,
  neighboursOf,
  squareAt,
  type Coordinates,
  type Square,
} from '../../../engine/index.ts';
import type { Marks, Replay } from '../../../homework/index.ts';
import type { StageCase } from '../stages.ts';

export type WalkFault = 'other-start' | 'off-board' | 'revisit' | 'not-a-move' | 'stops-early';

export function judgeWalk(marks: Marks, given: StageCase): Replay & { fault: WalkFault | null } {
  const size = { rows: given.rows, cols: given.cols };
  const steps: Square[] = [];
  const freeMoves = (): Square[] =>
    steps.length === 0
      ? [squareAt(size, given.start)]
      : neighboursOf(size, steps[steps.length - 1]).filter((square) => !steps.includes(square));

  function parted(fault: WalkFault, to: Coordinates): Replay & { fault: WalkFault } {
    const from = steps.length > 0 ? coordinatesOf(size, steps[steps.length - 1]) : null;
    const yours = fault === 'not-a-move' ? [squareAt(size, to)] : [];
    const parting = { step: steps.length, from, to, yours, correct: freeMoves().slice(0, 1) };
    return { size, steps, fault, parting };
  }

  for (const [index, row] of marks.rows.entries()) {
    const to: Coordinates = [row, marks.cols[index]];
    if (index === 0 && String(to) !== String(given.start)) return parted('other-start', to);
    if (!contains(size, to)) return parted('off-board', to);
    const square = squareAt(size, to);
    if (steps.includes(square)) return parted('revisit', to);
    if (!freeMoves().includes(square)) return parted('not-a-move', to);
    steps.push(square);
  }
  const missed = freeMoves().at(0);
  return missed === undefined
    ? { size, steps, fault: null, parting: null }
    : parted('stops-early', coordinatesOf(size, missed));
}
