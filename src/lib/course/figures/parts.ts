// The parts of stage 4's program: which calls which, and where each is drawn. A test holds it to the listing.

export type PartName =
  | 'main'
  | 'readInput'
  | 'printBoard'
  | 'search'
  | 'pop'
  | 'push'
  | 'sortMoves'
  | 'degree'
  | 'isFree'
  | 'board'
  | 'DR, DC'
  | 'stack';

export interface ProgramPart {
  /** Its centre, in per cent of the width. */
  readonly x: number;
  readonly row: number;
  readonly calls?: readonly PartName[];
  readonly uses?: readonly PartName[];
}

export const PARTS: Record<PartName, ProgramPart> = {
  main: { x: 50, row: 0, calls: ['readInput', 'search', 'printBoard'] },
  readInput: { x: 16, row: 1 },
  search: { x: 50, row: 1, calls: ['push', 'pop'], uses: ['DR, DC', 'stack'] },
  printBoard: { x: 84, row: 1, uses: ['board'] },
  push: { x: 30, row: 2, calls: ['sortMoves'], uses: ['board', 'stack'] },
  pop: { x: 70, row: 2, uses: ['board', 'stack'] },
  sortMoves: { x: 30, row: 3, calls: ['degree', 'isFree'], uses: ['DR, DC'] },
  degree: { x: 30, row: 4, calls: ['isFree'], uses: ['DR, DC'] },
  isFree: { x: 70, row: 4, uses: ['board'] },
  board: { x: 16, row: 5 },
  'DR, DC': { x: 50, row: 5 },
  stack: { x: 84, row: 5 },
};

export const PART_NAMES = Object.keys(PARTS) as PartName[];
export const DATA_ROW = 5;
/** Half a box, in per cent of the width. */
export const HALF_WIDTH = 15;
