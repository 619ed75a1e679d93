// Queens and Sudoku as a student would write them from the definitions, sharing nothing with the engine.

const range = (length, first = 0) => Array.from({ length }, (_, i) => first + i);

const queens = (n) => ({
  board: range(n).fill(0),
  values: range(n, 1),
  clash: (a, u, b, v) => u === v || Math.abs(a - b) === Math.abs(u - v),
});

const [row, column] = [(cell) => Math.floor(cell / 9), (cell) => cell % 9];
const box = (cell) => `${Math.floor(row(cell) / 3)},${Math.floor(column(cell) / 3)}`;
const SEES = range(81).map((a) => range(81).map((b) => [row, column, box].some((of) => of(a) === of(b))));

const sudoku = (grid) => ({
  board: [...grid].map(Number),
  values: range(9, 1),
  clash: (a, u, b, v) => u === v && SEES[a][b],
});

/** `onStep` is told the board, by slot, after each step. */
export function textbookPuzzle({ puzzle, rule, limit = Infinity }, onStep = () => {}) {
  const { board, values, clash } = puzzle.name === 'queens' ? queens(puzzle.n) : sudoku(puzzle.grid);
  const fits = (slot, value) =>
    board.every((v, other) => !v || other === slot || !clash(slot, value, other, v));
  const candidates = (slot) => values.filter((value) => fits(slot, value));
  let [placements, backtracks] = [0, 0];

  function solve() {
    const empty = range(board.length).filter((slot) => board[slot] === 0);
    if (empty.length === 0) return 'solved';
    if (placements >= limit) return 'limit';
    const counts = rule === 'fewest' ? empty.map((slot) => candidates(slot).length) : [0];
    const slot = empty[counts.indexOf(Math.min(...counts))];
    for (const value of candidates(slot)) {
      board[slot] = value;
      placements++;
      onStep({ placements, backtracks, board: [...board] });
      const outcome = solve();
      if (outcome !== 'exhausted') return outcome;
      board[slot] = 0;
      backtracks++;
      onStep({ placements, backtracks, board: [...board] });
    }
    return 'exhausted';
  }

  const outcome = board.every((value, slot) => !value || fits(slot, value)) ? solve() : 'exhausted';
  return { outcome, placements, backtracks, board };
}

/** The values that fit an empty slot of this board. */
export function textbookCandidates(puzzle, board, slot) {
  const { values, clash } = puzzle.name === 'queens' ? queens(puzzle.n) : sudoku(puzzle.grid);
  return values.filter((value) => board.every((v, other) => !v || !clash(slot, value, other, v)));
}
