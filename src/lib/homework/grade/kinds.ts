// The kinds of lab that the form offers, by what the program reads. Any other is made by editing the input's pattern.

import { contains, rectangleOf, type Shape } from '../../engine/index.ts';
import { CHESSBOARD_LAB, requestOf, type Lab } from './lab.ts';

export const KINDS = ['start', 'nothing', 'size', 'side', 'holes'] as const;
export type Kind = (typeof KINDS)[number];

export function kindOf(lab: Lab): Kind {
  if (lab.withHoles) return 'holes';
  if (lab.board) return lab.start ? 'nothing' : 'start';
  return requestOf(lab).squaresOnly ? 'side' : 'size';
}

export function withKind(lab: Lab, kind: Kind): Lab {
  const square = lab.columnFirst ? 'COL ROW' : 'ROW COL';
  const board = lab.board ?? CHESSBOARD_LAB.board;
  const changes: Record<Kind, Partial<Lab>> = {
    start: { board, input: square },
    nothing: { board, start: [1, 1], input: '' },
    size: {},
    side: { input: `ROWS\\n${square}` },
    holes: { withHoles: true },
  };
  return { ...lab, board: null, start: null, withHoles: false, input: null, ...changes[kind] };
}

/** A start that the new board lacks gives way to its first square. */
export function withBoard(lab: Lab, board: Shape): Lab {
  const { start } = lab;
  if (!start || contains(board, start)) return { ...lab, board };
  return { ...lab, board: contains(board, [1, 1]) ? board : rectangleOf(board), start: [1, 1] };
}

export const withColumnFirst = (lab: Lab, columnFirst: boolean): Lab => ({
  ...lab,
  columnFirst,
  input:
    lab.input?.replace(
      /(?<![A-Z])(?:ROW(\W+)COL|COL(\W+)ROW)\b/,
      columnFirst ? 'COL$1$2ROW' : 'ROW$1$2COL',
    ) ?? null,
});
