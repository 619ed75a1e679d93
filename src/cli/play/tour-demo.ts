// A finished tour, a move at a time.

import { coordinatesOf, gridOf, numberSquares, type Square } from '../../lib/engine/board/board.ts';
import { buildTour } from '../../lib/engine/solve/tour.ts';
import type { Puzzle } from '../../lib/engine/solve/verdict.ts';
import { squareName } from '../../lib/i18n/numbers.ts';
import { gridLines } from '../../lib/text/grid.ts';
import { EXIT } from '../status.ts';
import type { Terminal } from '../terminal.ts';
import { KNIGHT, VISITED, type Demo } from './demo.ts';
import { playText } from './words.ts';

export function tourDemo(puzzle: Puzzle, { language, colours }: Terminal): Demo {
  const text = playText[language];
  const tour = buildTour(puzzle);
  const numbers = numberSquares(puzzle, tour);
  const ending = { lines: [...gridLines(gridOf(puzzle, tour)), '', text.complete], status: EXIT.success };

  return {
    async stepAt(number) {
      const move = Math.min(number, tour.length);
      const knight = tour[move - 1];
      const markAt = (square: Square): string | undefined => {
        if (square === knight) return colours.bold(KNIGHT);
        return numbers[square] < move ? VISITED : undefined;
      };
      return {
        position: { size: puzzle, markAt, focus: knight },
        caption: [text.move(move, tour.length, squareName(coordinatesOf(puzzle, knight)))],
        ending: move === tour.length ? ending : null,
      };
    },
  };
}
