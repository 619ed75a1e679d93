// Brute force in reading order, sharing nothing with the judge.

const CELLS = [...Array(81).keys()];
const groupsOf = (cell) => {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  return [row, column, `${Math.floor(row / 3)},${Math.floor(column / 3)}`];
};
const GROUPS = CELLS.map(groupsOf);
const PEERS = CELLS.map((a) =>
  CELLS.filter((b) => a !== b && GROUPS[a].some((group, kind) => group === GROUPS[b][kind])),
);

/** 0, 1, or 2 for any more. */
export function countSolutions(grid) {
  const board = [...grid].map(Number);
  const fits = (cell, digit) => PEERS[cell].every((peer) => board[peer] !== digit);

  function count() {
    const cell = board.indexOf(0);
    if (cell < 0) return 1;
    let found = 0;
    for (let digit = 1; digit <= 9 && found < 2; digit++) {
      if (!fits(cell, digit)) continue;
      board[cell] = digit;
      found += count();
      board[cell] = 0;
    }
    return Math.min(2, found);
  }

  return board.every((digit, cell) => !digit || fits(cell, digit)) ? count() : 0;
}
